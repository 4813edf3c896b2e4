"""Units: their prices, their numbers and their XP."""

from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from rules.sifrp.houses import building, units
from rules.sifrp.houses.estate import Estate, Holding, Unit
from rules.sifrp.rulebook import shipped_rulebook
from tests.rules.sifrp.houses import listed_holdings as listed

BOOK = shipped_rulebook()


def unit(training, *types, **ranks):
    return Unit(BOOK.trainings.find(training), tuple(map(BOOK.unit_types.find, types)), ranks)


@pytest.mark.parametrize(("name", "row"), listed.TYPES.items())
def test_each_type_at_each_training_has_its_price_discipline_and_key_abilities(name, row):
    power, discipline, keys = row
    for training, (more_power, more_discipline, xp, hire) in listed.TRAINING.items():
        troops = unit(training, name)
        assert units.power(troops) == power + more_power
        assert units.profile(troops).discipline == discipline + more_discipline
        assert units.xp_left(troops, BOOK) == xp
        assert units.key_abilities(troops, BOOK) == (keys.split() or list(BOOK.abilities))
        spent = {"Mercenaries": {"wealth": hire}, "Peasant Levies": {"population": 2}}
        assert units.spent_to_raise(troops) == spent.get(name, {})


@pytest.mark.parametrize("name", [each.name for each in BOOK.unit_types.values()])
@pytest.mark.parametrize("upgraded", [False, True])
def test_each_type_has_its_equipment(name, upgraded):
    armor, penalty, bulk, fighting, shot = listed.EQUIPMENT[name]
    ranks = {listed.ATH: 3, listed.AGI: 4, listed.AH: 5}
    found = units.profile(replace(unit("Elite", name, **ranks), is_upgraded=upgraded))
    assert (found.kit.armor, found.kit.bulk) == (armor[upgraded], bulk[upgraded])
    assert found.defense == 4 + 3 + 2 + penalty[upgraded]
    assert found.movement == {"Cavalry": 80, "Warships": 60}.get(name, 40) - 10 * bulk[upgraded]
    assert found.fighting_damage == ranks[fighting[0]] + fighting[1 + upgraded]
    assert found.marksmanship_damage == (shot and ranks[shot[0]] + shot[1 + upgraded])
    assert found.missile_range == (shot[3] if shot else "")


def test_a_unit_of_two_types_pays_for_both_and_carries_the_arms_of_the_first():
    troops = unit("Trained", "Archers", "Infantry", endurance=4)
    found = units.profile(troops)
    assert (units.power(troops), found.discipline, found.kit.armor, found.health) == (10, 9, 2, 12)
    assert units.profile(unit("Green", "Archers", "Cavalry")).size == "20 riders"


def test_discipline_is_never_shown_below_nothing_and_a_garrison_is_steadier_at_home():
    guards = units.profile(unit("Elite", "Personal Guards"))
    assert (guards.discipline, guards.shown_discipline) == (-6, "0")
    assert units.profile(unit("Trained", "Garrison")).shown_discipline == "3 at home, 9 away"


def test_a_rank_costs_twenty_xp_and_must_be_in_a_key_ability():
    assert units.with_rank(unit("Trained", "Infantry"), "fighting", 5, BOOK).ranks == {
        "fighting": 5
    }
    for ability, rank in [("fighting", 6), ("stealth", 3), ("fighting", 1)]:
        with pytest.raises(Refusal):
            units.with_rank(unit("Trained", "Infantry"), ability, rank, BOOK)


def test_a_special_unit_raises_any_three_abilities():
    troops = units.with_rank(unit("Elite", "Special", will=3, healing=3), "thievery", 3, BOOK)
    with pytest.raises(Refusal, match="only Healing, Thievery and Will"):
        units.with_rank(troops, "fighting", 3, BOOK)


def test_a_unit_that_loses_training_loses_its_highest_ranks():
    veterans = unit("Veteran", "Infantry", fighting=6, endurance=3)
    trained = units.retrained(veterans, BOOK.trainings["trained"], BOOK)
    assert trained.ranks == {"fighting": 4, "endurance": 3}


@pytest.mark.parametrize(
    ("training", "invested", "becomes", "rise"),
    [
        ("Trained", 7, "Cavalry", 1),
        ("Trained", 7, "Scouts", 0),
        ("Elite", 7, "Cavalry", 1),  # It won its training in battle.
        ("Trained", 9, "Cavalry", 0),  # It was once Personal Guards.
    ],
)
def test_a_change_of_type_pays_any_rise_and_refunds_nothing(training, invested, becomes, rise):
    old = Holding(BOOK.holdings["unit"], {"power": invested}, unit=unit(training, "Infantry"))
    estate = Estate(BOOK, "Tarn", None, dict.fromkeys(BOOK.resources, 30), (old,))
    assert (
        building.retyped(estate, old, unit(training, becomes)).after.invested("power")
        == invested + rise
    )


def test_a_unit_with_no_power_invested_cannot_be_cut_down(book):
    """A file may say so of a unit that was a gift."""
    veterans = Unit(book.trainings["veteran"], (book.unit_types["infantry"],))
    assert building.shrunk(Holding(book.holdings["unit"], {}, unit=veterans), book) == {}
