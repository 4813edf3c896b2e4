from dataclasses import replace

import pytest

from dice.core.outcomes import judge
from rules.sifrp.warfare import numbers, strikes
from rules.sifrp.warfare.damage import health
from rules.sifrp.warfare.field import State
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    blows,
    chance,
    changed,
    difficulties,
    duel,
    field,
    give,
    kind,
    order,
    rolls,
    troops,
    words,
)


def test_the_two_units_have_the_numbers_of_the_worked_cases():
    before = duel()
    a, b = before.units.values()
    assert (numbers.discipline(before, a).value, health(a), a.profile.kit.armor) == (6, 6, 3)
    assert (numbers.discipline(before, b).value, health(b), b.profile.kit.armor) == (12, 6, 0)
    found = chance(before, order("attack", "b"))
    assert (found.base_damage.value, found.difficulty.value) == (4, 7)


def test_a_result_of_8_fails_to_set_trained_infantry_for_a_charge():
    assert difficulties(duel(), order("set-for-charge")) == [9]
    after = give(duel(), order("set-for-charge"), outcomes=[judge(8, 9)]).field
    assert after.units["a"] == duel().units["a"].but(orders_this_round=1)


def test_the_same_result_succeeds_with_a_character_attached():
    before = changed(duel(), "a", has_character=True)
    assert difficulties(before, order("set-for-charge")) == [6]
    after = give(before, order("set-for-charge"), outcomes=[judge(8, 6)]).field
    assert numbers.status(after, after.units["a"]) == ["Set for Charge"]


def test_an_attack_of_11_damages_the_levies():
    played = give(duel(), order("attack", "b"), 3, 3, 3, 2)
    b = played.field.units["b"]
    assert (rolls(played)[0].result.degrees, b.state, health(b)) == (1, State.DAMAGED, 2)
    assert words(played) == ["A attacks B", "B takes 4 damage and has 2 Health left"]


def test_an_attack_of_12_disorganizes_the_levies():
    played = give(duel(), order("attack", "b"), 3, 3, 3, 3)
    after, b = played.field, played.field.units["b"]
    assert blows(played) == [("a", "b", 8)]
    assert (b.state, numbers.discipline(after, b).value) == (State.DISORGANIZED, 15)
    assert str(numbers.unit_test(after, b, "fighting").pool) == "2D-1D"


def test_a_charge_of_17_destroys_the_levies():
    played = give(duel(gap=6), order("charge", "b"), 6, 6, 5, 1)
    assert rolls(played)[0].result.total == 17
    assert blows(played) == [("a", "b", 18)]
    assert played.field.units["b"].state == State.DESTROYED


def test_levies_that_are_disorganized_a_second_time_are_destroyed():
    after = give(duel(), order("attack", "b"), 3, 3, 3, 3).field
    after = give(after, order("re-organize", unit="b")).field
    assert health(after.units["b"]) == 6
    after = give(after, order("attack", "b"), 3, 3, 3, 3).field
    assert after.units["b"].state == State.DESTROYED


def test_one_damage_routs_disorganized_levies_and_deals_5_to_their_character():
    before = changed(duel(), "b", state=State.DISORGANIZED, times_disorganized=1)
    harmed = strikes.hurt(before, "b", 1, faces()).happenings[0]
    assert (harmed.after, harmed.to_character) == (State.ROUTED, 5)


@pytest.mark.parametrize(
    ("type_", "is_upgraded", "movement", "sprint"),
    [
        ("infantry", False, 40, 160),
        ("personal-guards", True, 10, 40),
        ("cavalry", False, 60, 240),
        ("cavalry", True, 50, 200),
    ],
)
def test_bulk_comes_off_movement_and_not_again_off_a_sprint(type_, is_upgraded, movement, sprint):
    unit = troops("a", replace(kind("green", type_), is_upgraded=is_upgraded))
    assert numbers.movement(field(unit), unit).value == movement
    assert numbers.sprint(field(unit), unit) == sprint
