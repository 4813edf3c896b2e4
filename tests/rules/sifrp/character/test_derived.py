"""The numbers on a sheet."""

import pytest

from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Adjustment
from tests.rules.sifrp.sheets import sheet

RANKS = {
    "agility": 3,
    "athletics": 4,
    "awareness": 5,
    "cunning": 3,
    "status": 6,
    "endurance": 4,
    "will": 3,
    "endurance.resilience": 2,
    "will.dedication": 2,
    "agility.acrobatics": 2,
    "fighting.fencing": 3,
    "fighting.shields": 3,
}
PLAIN = {
    "combat_defense": 12,
    "health": 12,
    "intrigue_defense": 14,
    "composure": 9,
    "armor_rating": 0,
    "movement": 4,
    "sprint": 16,
}
MAIL = {"combat_defense": 9, "armor_rating": 5, "movement": 3, "sprint": 10}


def numbers(character, *situations):
    found = Derived(character, situations).numbers
    for number in found.values():
        assert sum(int(line.amount) for line in number.lines) == number.value
    return {key: number.value for key, number in found.items()}


@pytest.mark.parametrize(
    ("qualities", "changed"),
    [
        ("", {}),
        ("tough", {"health": 14}),
        ("blood-of-the-first-men", {"health": 14}),
        ("childhood-disease", {"health": 10}),
        ("stubborn", {"composure": 11}),
        ("blood-of-the-rhoyne", {"combat_defense": 14}),
        ("fast", {"movement": 5, "sprint": 25}),
        ("dwarf", {"movement": 3, "sprint": 12}),
        ("impaired-sense=Deafness", {"movement": 3, "sprint": 12}),
        ("crippled", {"movement": 2, "sprint": 8}),
        ("maimed=Leg", {"movement": 2, "sprint": 8}),
        ("maimed=Arm", {}),
        ("crippled dwarf impaired-sense=Blindness maimed=Leg", {"movement": 1, "sprint": 4}),
        ("flaw=awareness", {"combat_defense": 11, "intrigue_defense": 13}),
        ("flaw=endurance flaw=endurance", {"health": 6}),
        ("flaw=will", {"composure": 6}),
        ("armor-mastery improved-armor-mastery", {}),
        ("sinister cohort naive anointed acrobatic-defense water-dancer-iii", {}),
    ],
)
def test_ranks_and_qualities_make_the_numbers(qualities, changed):
    assert numbers(sheet(RANKS, *qualities.split())) == PLAIN | changed


@pytest.mark.parametrize(
    ("qualities", "ready", "changed"),
    [
        ("", "armor/mail", MAIL),
        ("", "armor/mail weapons/large-shield", MAIL | {"combat_defense": 13, "sprint": 9}),
        ("", "weapons/longsword weapons/shield", {"combat_defense": 14}),
        ("armor-mastery", "armor/mail", {"combat_defense": 9, "armor_rating": 6, "sprint": 15}),
        (
            "armor-mastery improved-armor-mastery",
            "armor/mail",
            {"combat_defense": 10, "armor_rating": 7, "sprint": 15},
        ),
        ("armor-mastery improved-armor-mastery", "armor/padded", {"armor_rating": 3}),
        ("shield-mastery", "weapons/shield", {"combat_defense": 16}),
        ("shield-mastery", "weapons/large-shield", {"combat_defense": 19, "sprint": 15}),
        ("braavosi-fighter-i", "weapons/braavosi-blade", {"combat_defense": 14}),
        ("water-dancer-iii", "weapons/small-sword", {"combat_defense": 15}),
        ("water-dancer-iii", "weapons/small-sword armor/mail", MAIL),
    ],
)
def test_what_is_worn_and_held_changes_them(qualities, ready, changed):
    assert numbers(sheet(RANKS, *qualities.split(), ready=ready.split())) == PLAIN | changed


def test_a_slung_shield_weighs_but_does_not_defend():
    character = sheet(RANKS, carried=["weapons/tower-shield"])
    assert numbers(character) == PLAIN | {"movement": 3, "sprint": 10}
    assert Derived(character).defensive_bonus == 0
    assert Derived(sheet(RANKS, ready=["weapons/tower-shield"])).defensive_bonus == 6


@pytest.mark.parametrize(
    ("quality", "situation", "changed"),
    [
        ("sinister", "first-round", {"combat_defense": 14, "intrigue_defense": 16}),
        ("anointed", "anointed", {"combat_defense": 17, "intrigue_defense": 19}),
        ("cohort", "cohort-adjacent", {"combat_defense": 14}),
        ("acrobatic-defense", "tumbling", {"combat_defense": 16}),
        ("naive", "against-deception", {"intrigue_defense": 11}),
        ("lucky", "distracted", {"combat_defense": 7}),
    ],
)
def test_a_situation_changes_a_defense(quality, situation, changed):
    assert numbers(sheet(RANKS, quality), situation) == PLAIN | changed


@pytest.mark.parametrize(
    ("athletics", "run", "movement"), [(1, 0, 3), (1, 1, 4), (2, 1, 4), (3, 3, 5), (4, 4, 6)]
)
def test_every_two_ranks_of_run_are_a_yard_of_movement(athletics, run, movement):
    assert numbers(sheet({"athletics": athletics, "athletics.run": run}))["movement"] == movement


def test_under_any_load_movement_is_1_and_sprint_4():
    found = numbers(sheet(ready=["armor/full-plate"], carried=["weapons/war-lance"] * 3))
    assert (found["movement"], found["sprint"]) == (1, 4)


def test_the_narrators_2_health_stays_with_its_reason_when_endurance_rises():
    blessed = (Adjustment("health", 2, "The Warrior's blessing"),)
    before, after = (Derived(sheet({"endurance": n}, adjustments=blessed)).health for n in (3, 4))
    assert (before.value, after.value) == (11, 14)
    assert "+2 The Warrior's blessing" in map(str, after.lines)


@pytest.mark.parametrize(
    ("qualities", "test", "result"),
    [
        ("", "awareness", 20),
        ("", "endurance.resilience", 18),
        ("flaw=awareness", "awareness", 16),
        ("keen-senses", "awareness", 23),
        ("keen-senses", "will", 12),
        ("water-dancer-i", "awareness.notice", 22),
    ],
)
def test_a_passive_result_is_four_times_the_rank(qualities, test, result):
    assert Derived(sheet(RANKS, *qualities.split())).passive(test).value == result
