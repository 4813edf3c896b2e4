"""Riders and their horses. The hero has Movement 5, Defense 12 and passive Ride 18."""

from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import mount_of
from rules.sifrp.character.sheet import Place, Possession
from rules.sifrp.combat import riding, roll_states
from rules.sifrp.combat.turns import cost_of_blow, cost_of_move
from rules.sifrp.files.character import read_character, validate
from tests.coins import STAG
from tests.rules.sifrp.effects.hero import BOOK, hero, on_offer, planned, ready, shown, thrown

PULL = "polearm-unhorse"


def owning(sheet, slug, place=Place.CARRIED, barding="", **harm):
    things = [Possession(slug.title(), BOOK.gear[slug], place=place, key=slug, **harm)]
    if barding:
        things.append(Possession("Barding", barding=BOOK.armor[barding], worn_by=slug))
    return replace(sheet, possessions=(*sheet.possessions, *things))


def rider(slug="destrier", sheet=None, **more):
    return owning(sheet or hero(), slug, Place.READY, **more)


@pytest.mark.parametrize(
    ("slug", "barding", "movement", "sprint"),
    [
        ("destrier", "", 8, 32),
        ("sand-steed", "", 10, 40),
        ("pony", "", 6, 24),
        ("courser", "mail", 7, 26),
    ],
)
def test_a_horse_lends_its_movement_whatever_its_rider_wears(slug, barding, movement, sprint):
    own = Derived(rider(slug, hero(wearing="full-plate"), barding=barding))
    assert (own.movement.value, own.sprint.value) == (movement, sprint)
    assert Derived(owning(hero(), slug)).movement.value == 5


def test_barding_is_the_horses_armor_and_never_its_riders():
    mounted = rider(barding="mail")
    horse = Derived(mount_of(mounted).sheet)
    assert (horse.armor_rating.value, horse.combat_defense.value) == (5, 9 - 3)
    assert (Derived(mounted).armor_rating.value, Derived(mounted).combat_defense.value) == (0, 12)


def test_barding_costs_twice_the_armor_and_no_sand_steed_wears_it():
    assert riding.barding_price(BOOK.armor["mail"], hero()) == 1000 * STAG
    assert riding.barding_price(BOOK.armor["mail"], hero("debt")) == 2000 * STAG
    assert (
        riding.why_no_barding(mount_of(rider("sand-steed"))) == "A sand steed cannot wear barding."
    )
    assert not riding.why_no_barding(mount_of(rider("palfrey")))


@pytest.mark.parametrize(
    ("slug", "harm", "actions"),
    [
        ("destrier", {}, 1),
        ("destrier", {"damage": 5}, 1),
        ("destrier", {"injuries": 1}, 2),
        ("destrier", {"wounds": 1}, 2),
        ("palfrey", {}, 2),
    ],
)
def test_control_is_a_greater_action_unless_it_is_a_sound_warhorse(slug, harm, actions):
    mounted = rider(slug, **harm)
    assert cost_of_move(Derived(mounted), BOOK.moves["move"]) == actions
    assert cost_of_move(Derived(mounted), BOOK.moves["aim"]) == 1
    assert bool(on_offer(planned(mounted, "mace"))["charge"].barred) == (actions == 2)


def test_only_a_war_trained_horse_adds_damage_by_standing_still():
    assert not on_offer(planned(rider("rounsey"), "mace"))["steady-warhorse"].barred
    with pytest.raises(Refusal, match="not trained for war"):
        ready(rider("palfrey"), "mace", "steady-warhorse")


def test_a_ridden_horse_is_enough_for_a_lance():
    assert shown(planned(rider(), "war-lance")) == "4D+1B"
    assert shown(planned(owning(hero(), "destrier"), "war-lance")) == "4D+1B-2D"


def test_an_attack_on_the_horse_meets_its_defense_and_its_barding():
    foe = rider(sheet=hero(wearing="full-plate"), barding="ring")
    attack = ready(hero(), "mace", "at-the-horse", opponent=foe)
    assert (attack.difficulty, attack.their_armor) == (9 - 2, 4)
    _, came = thrown(attack, "333311")  # 12 against 7 is two degrees of a mace's 4.
    assert came.blow.amount == 8 - 4
    for on_foot in (hero(), hero(states="mounted"), owning(hero(), "destrier")):
        assert "at-the-horse" not in on_offer(planned(hero(), "mace", opponent=on_foot))


@pytest.mark.parametrize("weapon", ["halberd", "fist"])
def test_a_rider_is_pulled_down_against_passive_ride_and_takes_no_damage(weapon):
    pull = ready(hero(), weapon, PULL, opponent=rider())
    assert (pull.difficulty, cost_of_blow(pull)) == (4 * 4 + 2, 2)
    rolled = pull.test.pool.test_dice + pull.test.pool.bonus_dice
    for face, left in (("5", {"unhorsed": 1}), ("4", {})):
        result, came = thrown(pull, face * rolled)
        assert roll_states.inflicted(pull, result) == ({}, left)
        assert came.blow is None


def test_a_pull_needs_a_rider_and_a_polearm_or_a_grab():
    assert PULL in on_offer(planned(hero(), "halberd", opponent=hero(states="mounted")))
    assert PULL not in on_offer(planned(hero(), "mace", opponent=rider()))
    assert PULL not in on_offer(planned(hero(), "halberd", opponent=hero()))
    with pytest.raises(Refusal, match="does not apply"):
        ready(hero(), "halberd", PULL, "at-the-horse", opponent=rider())


def test_the_best_horse_is_the_ridden_one_or_else_a_sound_warhorse():
    stable = owning(owning(owning(hero(), "palfrey"), "rounsey"), "destrier", damage=15)
    assert riding.best_horse(stable).key == "rounsey"
    assert riding.best_horse(rider("garron", stable)).key == "garron"
    assert riding.best_horse(owning(hero(), "palfrey", wounds=3)) is None


def file_with(*possessions, **more):
    return {"format": "seneschal.character", "name": "Wyl", "possessions": list(possessions)} | more


BARDING = {"name": "Mail", "is_barding": True, "worn_by": 1}


def test_a_file_mounts_and_bards_a_horse():
    verdict = validate(
        file_with({"name": "Destrier", "place": "ready"}, BARDING, armor="Mail"), BOOK
    )
    assert verdict.problems == []
    assert (verdict.derived["movement"], verdict.derived["armor_rating"]) == (7, 5)


@pytest.mark.parametrize(
    "first",
    [{"name": "Sand Steed"}, {"name": "Torch"}, {"name": "Destrier", "quantity": 2}],
)
def test_a_file_cannot_bard_what_is_not_one_horse_that_can_wear_it(first):
    sheet, _ = read_character(file_with(first, BARDING), BOOK)
    assert [each.worn_by for each in sheet.possessions] == ["", ""]


def test_a_file_rides_one_horse_and_never_a_fallen_one():
    ready = {"place": "ready"}
    horses = ({"name": "Palfrey", "wounds": 9}, {"name": "Courser"}, {"name": "Garron"})
    sheet, _ = read_character(file_with(*(each | ready for each in horses)), BOOK)
    assert [each.place for each in sheet.possessions] == ["carried", "ready", "carried"]
    assert sheet.possessions[0].wounds == 3


def test_a_file_that_only_names_a_beast_has_the_bestiarys_numbers():
    derived = validate(file_with(beast="direwolf"), BOOK).derived
    assert (derived["combat_defense"], derived["health"], derived["movement"]) == (11, 12, 8)
