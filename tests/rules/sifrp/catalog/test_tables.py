"""The catalog's numbers, against the rules' tables."""

import re

import pytest

from rules.entries import row_for
from rules.sifrp.economy.money import coins
from rules.sifrp.houses.estate import Estate
from tests.rules.sifrp.catalog.listed_tables import AGES, ARMOR, REALMS, SPECIALTIES, WEAPONS

DAMAGE = {"Ath": "athletics", "Agi": "agility", "AH": "animal-handling", "None": ""}
RESOURCES = ["defense", "influence", "lands", "law", "population", "power", "wealth"]


def span(written):
    first, *last = map(int, written.split("-"))
    return range(first, (last or [first])[0] + 1)


def pennies(stags):
    return None if stags == "-" else int(stags.rstrip("*")) * 56


def test_19_abilities_have_71_specialties_each_with_its_action(book):
    listed = {
        (ability, name): action
        for ability, action, names in SPECIALTIES
        for name in names.split(", ")
    }
    assert listed == {
        (book.abilities[each.ability].name, each.name): each.action.lower().removesuffix(" action")
        for each in book.specialties.values()
    }
    assert {each.name for each in book.abilities.values()} == {"Language", *dict(list(listed))}
    assert (len(book.abilities), len(book.specialties)) == (19, 71)


@pytest.mark.parametrize("row", AGES, ids=lambda row: row[0])
def test_an_age_has_its_roll_years_budgets_and_limits(book, row):
    name, roll, years, *numbers = row
    age = book.ages.find(name)
    assert {row_for(total, book.ages).name for total in span(roll)} == {name}
    assert age.years == years.replace("-", "–")
    found = age.ability_xp, age.highest_rank, age.specialty_xp, age.destiny, age.most_benefits
    assert found == tuple(map(int, numbers))


def test_two_dice_choose_a_status(book):
    found = [row_for(total, book.stations).status for total in range(2, 13)]
    assert found == [2, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6]


@pytest.mark.parametrize(
    ("total", "row"),
    [
        (3, ("Love affair", "Skill mastery", "Duty", "Chaste", "Arrogant")),
        (7, ("Great deed", "Power", "Hatred", "Humble", "Foolish")),
        (12, ("Hostage", "Good", "Madness", "Wise", "Wrathful")),
    ],
)
def test_two_dice_choose_a_concept(book, total, row):
    found = row_for(total, book.prompts)
    assert (found.background, found.goal, found.motivation, found.virtue, found.vice) == row
    assert [each.roll for each in book.prompts.values()] == [(each,) for each in range(2, 13)]


@pytest.mark.parametrize("row", WEAPONS, ids=lambda row: f"{row[0]}, {row[1]}")
def test_a_weapon_has_its_numbers_and_qualities(book, row):
    name, specialty, training, reach, damage, qualities, stags = row
    weapon = book.weapons.find(name)
    [attack] = [a for a in weapon.attacks if book.specialties[a.specialty].name == specialty]
    ability, plus = re.fullmatch(r"([A-Za-z]+)(.*)", damage).groups()
    assert (attack.training, attack.reach) == (int(training.strip("-B") or 0), int(reach))
    assert (attack.damage, attack.plus) == (DAMAGE[ability], int(plus or 0))
    labels = {book.traits[slug].label(level) for slug, level in attack.traits.items()}
    assert labels == set(qualities.split(",")) - {"-"}
    assert (weapon.price, weapon.rare) == (pennies(stags), stags.endswith("*"))


def test_there_is_no_other_weapon_or_armor(book):
    assert sum(len(each.attacks) for each in book.weapons.values()) == len(WEAPONS)
    assert len(book.armor) == len(ARMOR)


@pytest.mark.parametrize("row", ARMOR, ids=lambda row: row[0])
def test_armor_has_its_rating_penalty_bulk_and_price(book, row):
    name, *numbers, stags = row
    armor = book.armor.find(name)
    assert (armor.rating, armor.penalty, armor.bulk) == tuple(map(int, numbers))
    assert armor.price == pennies(stags)


def test_gear_is_priced_in_pennies_at_56_to_the_stag(book):
    assert (book.gear["torch"].price, book.gear["destrier"].price) == (1, 56_000)
    assert (book.gear["nobles-garb"].price, book.gear["nobles-garb"].price_to) == (5_600, 56_000)


@pytest.mark.parametrize(
    ("amount", "written"),
    [(0, "0 gd"), (55, "55 cp"), (56, "1 ss"), (11_760, "1 gd"), (-11_817, "-1 gd 1 ss 1 cp")],
)
def test_coin_is_written_in_the_fewest_coins(amount, written):
    assert coins(amount) == written


@pytest.mark.parametrize("row", REALMS, ids=lambda row: row[1])
def test_a_realm_has_its_roll_and_modifiers(book, row):
    roll, name, modifiers = row
    assert {row_for(total, book.realms).name for total in span(roll)} == {name}
    found = [book.realms.find(name).modifiers.get(each, 0) for each in RESOURCES]
    assert found == [int(each) for each in modifiers.split()]


@pytest.mark.parametrize(
    ("scores", "law", "population", "status"),
    [
        ("0", -20, -10, 2),
        ("1-10", -10, -5, 2),
        ("11-20", -5, 0, 3),
        ("21-30", -2, 1, 4),
        ("31-40", -1, 3, 4),
        ("41-50", 0, 1, 5),
        ("51-60", 1, 0, 6),
        ("61-70", 2, -5, 7),
        ("71-120", 5, -10, 8),
    ],
)
def test_a_band_of_scores_gives_its_modifiers_and_status(book, scores, law, population, status):
    for score in span(scores):
        estate = Estate(book, "Orlych", None, dict.fromkeys(RESOURCES, score))
        found = estate.band("law").fortunes, estate.band("population").fortunes
        assert (*found, estate.highest_status) == (law, population, status)
