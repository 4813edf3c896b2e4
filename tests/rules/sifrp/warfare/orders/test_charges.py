from rules.sifrp.warfare import numbers
from rules.sifrp.warfare.field import State
from tests.rules.sifrp.warfare.orders.fields import (
    CAVALRY,
    INFANTRY,
    VETERANS,
    blows,
    changed,
    duel,
    field,
    give,
    next_round,
    offer,
    order,
    pool,
    rolls,
    troops,
)


def test_charge_reaches_a_foe_within_a_sprint():
    played = give(duel(b=VETERANS, gap=17), order("charge", "b"), 2, 2, 1, 1)
    assert played.field.units["a"].square == (21, 5)
    assert str(rolls(played)[0].result.test.pool) == "4D-1D"
    assert blows(played) == [("a", "b", 6 - 3)]
    assert offer(duel(gap=18), "charge").why_not


def test_charge_needs_room_and_a_clear_line():
    assert offer(duel(gap=1), "charge").why_not
    assert offer(duel(gap=6, terrain={(8, y): "river" for y in range(16)}), "charge").why_not


def test_a_charge_is_judged_from_where_it_ends():
    assert pool(duel(gap=4, terrain={(5, 5): "hill"}), order("charge", "b")) == "4D-1D"
    assert pool(duel(gap=4, terrain={(8, 5): "hill"}), order("charge", "b")) == "4D+1B-1D"


def braced(charger):
    return give(duel(charger, INFANTRY, gap=5), order("set-for-charge", unit="b")).field


def test_set_for_charge_strikes_first_for_twice_its_base_damage_and_only_once():
    played = give(braced(VETERANS), order("charge", "b"), 2, 1, 1, 1, 1, 1, 1)
    assert blows(played) == [("b", "a", 2 * 4 - 3), ("a", "b", None)]
    assert numbers.status(played.field, played.field.units["b"]) == []


def test_a_charger_that_is_destroyed_on_the_spears_never_strikes():
    played = give(braced(INFANTRY), order("charge", "b"), 3, 3, 2, 2)
    assert blows(played) == [("b", "a", 2 * 8 - 3)]


def test_set_for_charge_lasts_into_later_rounds_but_answers_no_plain_attack():
    after = next_round(braced(INFANTRY)).field
    assert numbers.status(after, after.units["b"]) == ["Set for Charge"]
    after = give(after, order("move", to=(9, 5))).field
    assert blows(give(after, order("attack", "b"), 1, 1, 1, 1)) == [("a", "b", None)]


def lined_up(runner):
    return field(
        troops("a", runner, (2, 5)),
        troops("b", VETERANS, (4, 5)),
        troops("a2", VETERANS, (6, 5)),
        troops("b2", VETERANS, (8, 5)),
    )


def test_trample_attacks_every_unit_on_the_line_at_5_more_damage():
    played = give(lined_up(CAVALRY), order("trample", to=(10, 5)), *[2] * 12)
    assert [str(each.result.test.pool) for each in rolls(played)] == ["4D", "4D-1D", "4D-1D"]
    assert blows(played) == [("a", key, 6 + 5 - 3) for key in ("b", "a2", "b2")]
    assert played.field.units["a"].square == (10, 5)


def test_only_cavalry_tramples():
    assert offer(lined_up(INFANTRY), "trample").why_not == "Only Cavalry can do this."


def test_blitz_attacks_each_foe_on_the_line_and_spares_friends():
    played = give(lined_up(INFANTRY), order("blitz", to=(10, 5)), *[2] * 8)
    assert [str(each.result.test.pool) for each in rolls(played)] == ["4D", "4D-1D"]
    assert blows(played) == [("a", "b", 1), ("a", "b2", 1)]


def test_a_run_must_pass_a_foe_and_end_on_an_empty_square_within_a_sprint():
    squares = offer(lined_up(INFANTRY), "blitz").squares
    assert {(5, 5), (18, 5)} <= squares
    assert not {(3, 5), (4, 5), (6, 5), (19, 5), (2, 9)} & squares
    assert pool(lined_up(INFANTRY), order("blitz", to=(5, 5))) == "4D"


def test_a_unit_that_a_run_routs_does_not_flee_onto_the_runner():
    before = changed(lined_up(INFANTRY), "b", state=State.DISORGANIZED, times_disorganized=1)
    after = give(before, order("blitz", to=(5, 5)), 2, 2, 2, 2).field
    assert after.units["a"].square == (5, 5)
    assert after.units["b"].square.x == 4 + 16
