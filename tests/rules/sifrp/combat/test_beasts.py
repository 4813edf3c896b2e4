"""The bestiary, against the tables that it was made from."""

import pytest

from campaigns.problems import Refusal
from rules.shipped import shipped_rows
from rules.sifrp.character.cohorts import animal_for
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import beast_sheet
from rules.sifrp.combat import damage
from rules.sifrp.combat.turns import cost_of_blow
from rules.sifrp.house_rules.draft import Draft, Original
from rules.sifrp.rolling import special_tests
from tests.rules.sifrp.effects.hero import BOOK, hero, on_offer, planned, ready, shown

# Agility, Athletics, Awareness, Endurance and Fighting; Defense, armor, Health and Movement.
LISTED = {
    "direwolf": ("34343", (11, 1, 12, 8), {"Bite": "5 powerful vicious", "Claws": "3"}),
    "shadowcat": ("44534", (13, 0, 9, 8), {"Bite": "4 vicious", "Claws": "5 powerful"}),
    "destrier": ("35353", (9, 0, 15, 8), {"Hooves": "7 powerful"}),
    "courser": ("44343", (9, 0, 12, 8), {"Hooves": "5 powerful"}),
    "rounsey": ("34342", (8, 0, 12, 8), {"Hooves": "4"}),
    "sand-steed": ("43342", (8, 0, 12, 10), {"Hooves": "3"}),
    "palfrey": ("33331", (7, 0, 9, 8), {"Hooves": "3"}),
    "garron": ("33341", (7, 0, 12, 6), {"Hooves": "3"}),
    "dog": ("33322", (11, 0, 6, 6), {"Bite": "3 grab"}),
    "wolf": ("33333", (9, 0, 9, 6), {"Bite": "3 grab"}),
    "bear": ("25354", (8, 2, 15, 5), {"Claws": "8 grab powerful"}),
    "boar": ("33343", (9, 1, 12, 6), {"Tusks": "4 powerful vicious"}),
    "eagle": ("42523", (13, 0, 6, 12), {"Talons": "2"}),
    "raven": ("31311", (9, 0, 3, 8), {"Beak": "1"}),
}


def beast(slug):
    return beast_sheet(BOOK.beasts[slug], BOOK)


def test_the_bestiary_holds_just_these_and_marks_them_all():
    assert BOOK.beasts.keys() == LISTED.keys()
    assert all(each.unconfirmed for each in BOOK.beasts.values())
    war = {slug for slug, each in BOOK.beasts.items() if each.is_war_trained}
    assert war == {"destrier", "courser", "rounsey", "sand-steed"}


@pytest.mark.parametrize("slug", LISTED)
def test_a_beast_has_its_listed_numbers_and_only_its_natural_weapons(slug):
    ranks, numbers, attacks = LISTED[slug]
    sheet = beast(slug)
    own = Derived(sheet)
    abilities = ("agility", "athletics", "awareness", "endurance", "fighting")
    assert "".join(str(sheet.rank(each)) for each in abilities) == ranks
    assert (sheet.rank("cunning"), sheet.rank("will")) == (1, 2)
    found = (own.combat_defense, own.armor_rating, own.health, own.movement)
    assert tuple(each.value for each in found) == numbers
    rolls = [(arm, planned(sheet, f"attack:{arm.key}")) for arm in own.arms]
    dealt = {arm.name: " ".join([str(damage.strength(e).value), *arm.traits]) for arm, e in rolls}
    assert dealt == attacks
    assert {shown(each) for _, each in rolls} == {f"{ranks[4]}D"}


def test_a_shadowcat_has_a_die_more_to_sneak_at_night():
    assert shown(ready(beast("shadowcat"), "sneak")) == "5D+1B"
    assert shown(ready(beast("shadowcat"), "sneak", "at-night")) == "6D+1B"
    assert "at-night" not in on_offer(planned(beast("direwolf"), "sneak"))


@pytest.mark.parametrize(
    ("slug", "pool", "dealt"), [("direwolf", "3D-1D", 5), ("shadowcat", "4D-1D", 7)]
)
def test_on_a_charge_the_claws_follow_the_bite_for_no_action(slug, pool, dealt):
    bite = ready(beast(slug), "attack:bite/0", "charge")
    claws = ready(beast(slug), "attack:claws/0", "second-of-a-charge")
    assert [cost_of_blow(each) for each in (bite, claws)] == [2, 0]
    assert (shown(claws), damage.strength(claws).value) == (pool, dealt)
    assert "second-of-a-charge" not in on_offer(planned(beast("wolf"), "attack:bite/0"))


def test_a_beast_takes_no_part_in_society():
    wolf = beast("wolf")
    assert not {"intrigue_defense", "composure"} & Derived(wolf).numbers.keys()
    assert not {"withdraw", "tactics", "decipher"} & special_tests.known_to(wolf).keys()
    for test in ("status", "persuasion", "technique:charm"):
        with pytest.raises(Refusal, match="because of being a beast"):
            planned(wolf, test)
    with pytest.raises(Refusal, match="takes no part in an intrigue"):
        planned(hero(), "technique:charm", opponent=wolf)


def test_a_great_hunter_adds_survival_against_a_beast_without_a_tick():
    hunter = hero("great-hunter")
    assert shown(ready(hunter, "mace", opponent=beast("boar"))) == "4D+2B+4"
    assert shown(ready(hunter, "mace", opponent=hero())) == "4D+2B"


def test_every_choice_of_animal_cohort_is_in_the_bestiary():
    options = BOOK.qualities["animal-cohort"].choice.options
    found = [animal_for(each, BOOK).slug for each in options]
    assert found == ["dog", "eagle", "rounsey", "raven", "shadowcat", "wolf"]


@pytest.mark.parametrize("slug", LISTED)
def test_the_narrators_form_changes_only_what_is_typed(slug):
    data = next(row.data for row in shipped_rows() if (row.kind, row.slug) == ("beasts", slug))
    original = Original(BOOK, "beasts", slug, data, is_shipped=True)
    draft = Draft(original, original.answers() | {"movement": "14"}).validated()
    assert original.changes(draft.written) == {"movement": 14, "unconfirmed": ""}
