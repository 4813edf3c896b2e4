import pytest

from rules.sifrp.warfare import numbers, rounds
from rules.sifrp.warfare.field import State
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    CRITICAL,
    ENGINEERS,
    FAILURE,
    INFANTRY,
    blows,
    changed,
    difficulties,
    duel,
    give,
    next_round,
    offer,
    order,
    pool,
    rolls,
    troops,
    words,
)


def test_move_goes_any_way_for_its_movement_and_straight_for_a_sprint():
    squares = offer(duel(gap=12, terrain={(5, 6): "river"}), "move").squares
    assert {(5, 9), (21, 1)} <= squares
    assert not {(5, 10), (22, 1), (17, 5), (5, 6)} & squares
    played = give(duel(gap=12), order("move", to=(5, 15)))
    assert (played.field.units["a"].square, words(played)) == ((5, 15), ["A sprints 100 yards"])


def test_a_unit_that_has_moved_does_nothing_more():
    assert next_round(give(duel(gap=3), order("move", to=(7, 5))).field).happenings == ()


def test_fighting_withdrawal_attacks_at_a_die_less_and_falls_back_half_its_movement():
    played = give(duel(), order("fighting-withdrawal", "b"), 1, 1, 1, 1)
    assert str(rolls(played)[0].result.test.pool) == "4D-1D"
    assert played.field.units["a"].square == (3, 5)
    assert next_round(played.field).field.units["a"].square == (1, 5)


def test_it_falls_back_to_the_commander_and_stays_there():
    before = duel().with_units(troops("a2", at=(5, 10), has_commander=True))
    after = give(before, order("fighting-withdrawal", "b"), 1, 1, 1, 1).field
    for _ in range(3):
        after = next_round(after).field
    assert (after.units["a"].square, after.units["a"].standing) == ((5, 9), None)


def test_a_critical_failure_to_withdraw_disorganizes_it_and_it_does_not_act():
    before = changed(duel(), "a", standing=order("attack", "b"))
    after = give(before, order("fighting-withdrawal", "b"), outcomes=[CRITICAL]).field
    unit = after.units["a"]
    assert (unit.state, unit.times_disorganized, unit.square) == (State.DISORGANIZED, 1, (5, 5))
    assert rounds.standing_orders(after, faces()).happenings == ()


def test_retreat_keeps_leaving_away_from_the_foe():
    after = give(duel(), order("retreat")).field
    assert (after.units["a"].square, after.units["a"].has_left) == ((1, 5), False)
    unit = next_round(after).field.units["a"]
    assert (unit.has_left, unit.state) == (True, State.UNDAMAGED)


def test_retreat_can_name_its_edge():
    assert give(duel(), order("retreat", option="south")).field.units["a"].square == (5, 9)


def test_a_retreat_that_is_cut_off_leaves_by_another_edge():
    after = give(duel(terrain={(3, y): "river" for y in range(16)}), order("retreat")).field
    for _ in range(2):
        after = next_round(after).field
    assert (after.units["a"].square, after.units["a"].has_left) == ((5, 0), True)


@pytest.mark.parametrize(("outcome", "state"), [(FAILURE, "undamaged"), (CRITICAL, "routed")])
def test_only_a_critical_failure_to_retreat_routs(outcome, state):
    assert give(duel(), order("retreat"), outcomes=[outcome]).field.units["a"].state == state


def at_the_wall(unit=INFANTRY, *equipment):
    before = duel(unit, gap=2, terrain={(6, y): "wall" for y in range(16)}, on="siege")
    return changed(before, "a", equipment=frozenset(equipment))


def test_scale_walls_climbs_on_until_it_is_up_and_then_attacks():
    given = order("scale-walls", to=(6, 5), difficulty=9)
    assert difficulties(at_the_wall(), given) == [9]
    after = give(at_the_wall(), given, 3, 3, 2).field
    assert after.units["a"].square == (5, 5)
    after = next_round(after, 3, 3, 3).field
    assert after.units["a"].square == (6, 5)
    assert blows(next_round(after, 1, 1, 1, 1)) == [("a", "b", None)]


def test_ladders_ease_the_order_add_a_die_and_stay_at_the_wall():
    before, given = at_the_wall(INFANTRY, "ladders"), order("scale-walls", to=(6, 5))
    assert (difficulties(before, given), pool(before, given)) == ([6], "4D")
    assert "cannot attack" in offer(before, "attack").why_not
    assert offer(give(before, given, 3, 3, 3, 3).field, "attack").targets == ("b",)


def test_a_siege_tower_needs_no_climbing_test_and_cannot_sprint():
    before = at_the_wall(INFANTRY, "siege-tower")
    assert give(before, order("scale-walls", to=(6, 5))).field.units["a"].square == (6, 5)
    assert numbers.sprint(before, before.units["a"]) == 10
    assert numbers.defense(before, before.units["a"]).value == 5 + 5


def test_sap_takes_1_a_degree_from_a_fortification_and_exposes_the_engineers():
    before = duel(ENGINEERS, terrain={(6, 5): "castle"})
    after = give(before, order("sap", to=(6, 5)), 5, 4, 4, 4).field
    assert numbers.defense(after, after.units["b"]).value == 7 + 8 - 2
    assert numbers.defense(after, after.units["a"]).value == 5 - 5
    assert give(before, order("sap", to=(6, 5)), 3, 3, 3, 2).field.ground == before.ground


def test_sap_needs_engineers_and_a_fortification():
    assert offer(at_the_wall(), "sap").why_not == "Only Engineers can do this."
    assert offer(duel(ENGINEERS), "sap").why_not == "No fortification is next to it."
