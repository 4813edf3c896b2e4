from fractions import Fraction
from itertools import product

from dice.core.pools import Pool
from dice.core.tests import Test
from rules.sifrp.warfare import numbers, orders, rounds
from rules.sifrp.warfare.field import Square, State
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    CAVALRY,
    FAILURE,
    SUCCESS,
    VETERANS,
    blows,
    chance,
    changed,
    difficulties,
    field,
    give,
    next_round,
    offer,
    order,
    rolls,
    troops,
    words,
)


def between():
    return field(
        troops("a", at=(5, 5)), troops("b", VETERANS, (6, 5)), troops("a2", CAVALRY, (7, 5))
    )


def test_pincer_splits_the_leaders_dice_between_two_tests():
    given = orders.check(between(), order("pincer", "b"))
    first, second = orders.commands(between(), given)
    assert (given.partner, first.difficulty.value, second.difficulty.value) == ("a2", 9, 6)
    whole = Test("Warfare", Pool(5, 2))
    assert [str(each.shared(whole).pool) for each in (first, second)] == ["3D+1B", "2D+1B"]


def test_in_a_pincer_both_attack_with_a_die_more():
    played = give(between(), order("pincer", "b"), *[1] * 10, outcomes=[SUCCESS, SUCCESS])
    assert [str(each.result.test.pool) for each in rolls(played)] == ["5D", "5D"]
    assert blows(played) == [("a", "b", 1), ("a2", "b", 3)]
    assert rounds.standing_orders(played.field, faces()).happenings == ()
    assert len(rolls(next_round(played.field, *[1] * 8))) == 2


def test_if_only_one_obeys_it_makes_a_plain_attack():
    played = give(between(), order("pincer", "b"), 1, 1, 1, 1, outcomes=[FAILURE, SUCCESS])
    assert words(played) == ["A does not obey", "A2 attacks B"]
    assert [played.field.units[key].orders_this_round for key in ("a", "a2")] == [1, 1]


def test_a_pincer_needs_a_partner_at_the_same_foe():
    before = changed(between(), "a2", square=Square(9, 5))
    assert offer(before, "pincer").why_not == "It needs a friend next to the same foe."


def anvil_at(x):
    before = changed(between(), "a2", square=Square(x, 5))
    return give(before, order("ready", unit="a2", option="attack", event="the horn")).field


def test_the_hammer_drives_the_foe_half_its_movement_onto_the_anvil():
    played = give(anvil_at(9), order("hammer-and-anvil", "b"), 3, 3, 3, 3, 3, 3, *[1] * 5)
    units = played.field.units
    assert (units["a"].square, units["b"].square) == ((7, 5), (8, 5))
    assert str(rolls(played)[-1].result.test.pool) == "5D"
    assert blows(played)[-1] == ("a2", "b", 3)
    assert numbers.status(played.field, units["a2"]) == []


def test_a_foe_that_wins_the_opposed_test_stays_put():
    played = give(anvil_at(9), order("hammer-and-anvil", "b"), 3, 3, 4, 3, 3, 3)
    assert played.field.units["b"].square == (6, 5)
    assert numbers.status(played.field, played.field.units["a2"]) == ["Ready: Attack"]


def test_the_hammer_needs_a_ready_unit_that_the_foe_would_reach():
    assert "Ready" in offer(between(), "hammer-and-anvil").why_not
    assert "Ready" in offer(anvil_at(10), "hammer-and-anvil").why_not


def test_the_hammers_chance_is_that_of_equalling_the_foes_roll():
    totals = [sum(each) for each in product(range(1, 7), repeat=3)]
    wins = sum(own >= theirs for own in totals for theirs in totals)
    assert chance(anvil_at(9), order("hammer-and-anvil", "b")).hit == Fraction(wins, 216**2)


def test_surrender_tests_each_unit_and_routs_those_that_fail():
    assert difficulties(between(), order("surrender")) == [6, 3]
    units = give(between(), order("surrender"), outcomes=[FAILURE, SUCCESS]).field.units
    assert (units["a"].state, units["a"].has_left) == (State.ROUTED, False)
    assert (units["a2"].state, units["a2"].has_left) == (State.UNDAMAGED, True)
    assert units["b"].is_on_the_field
