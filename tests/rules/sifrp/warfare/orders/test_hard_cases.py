"""Where two rules meet: friends in the way, held orders, poor light, and stated distances."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.warfare import numbers, orders, rounds
from rules.sifrp.warfare.damage import broken, recovered
from rules.sifrp.warfare.field import State
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    ARCHERS,
    CAVALRY,
    ENGINEERS,
    INFANTRY,
    VETERANS,
    blows,
    chance,
    changed,
    duel,
    field,
    give,
    next_round,
    offer,
    order,
    rolls,
    troops,
    words,
)

READY = order("ready", unit="a2", option="attack", event="the horn")


def table(a=INFANTRY, **more):
    return field(troops("a", a), troops("b", VETERANS), troops("b2", VETERANS), **more)


@pytest.mark.parametrize(("rows", "rounds_more"), [((5,), 0), ((4, 5, 6), 1)])
def test_a_withdrawal_goes_around_friends(rows, rounds_more):
    behind = (troops(f"a{y}", ARCHERS, (9, y)) for y in rows)
    before = field(troops("a", at=(10, 5)), troops("b", at=(11, 5)), *behind, on="formations")
    after = give(before, order("fighting-withdrawal", "b"), 1, 1, 1, 1).field
    for _ in range(rounds_more):
        after = next_round(after).field
    assert after.units["a"].square.x == 9


@pytest.mark.parametrize(("terrain", "formation"), [({(6, 5): "wall"}, "battle"), ({}, "square")])
def test_a_hammer_follows_only_where_it_could_move(terrain, formation):
    before = duel(b=VETERANS, terrain=terrain, on="formations").with_units(troops("a2", at=(8, 6)))
    before = give(changed(before, "a", formation=formation), READY).field
    after = give(before, order("hammer-and-anvil", "b"), 1, 1, 1, 6, 6, 6, *[1] * 5).field
    assert (after.units["a"].square, after.units["b"].square) == ((5, 5), (7, 5))


def test_with_no_grid_a_waiting_ambush_is_released_freely_and_keeps_its_damage():
    waiting = give(changed(table(), "a", is_hidden=True), order("ambush")).field
    assert offer(waiting, "ambush").is_free
    hit = [("a", "b", 4 + 2 - 3)]
    assert blows(give(waiting, order("ambush", "b"), 2, 2, 2, 2, outcomes=[])) == hit
    assert blows(give(waiting, order("attack", "b"), 2, 2, 2, 2)) == hit


@pytest.mark.parametrize("yards", [0, None])
def test_with_no_grid_archers_with_no_shot_can_fight(yards):
    found = chance(table(ARCHERS, light="darkness"), order("attack", "b", yards=yards))
    assert found.test.name == "Fighting"


def test_with_no_grid_archers_who_are_charged_fight():
    after = changed(table(ARCHERS), "a", standing=order("attack", "b"))
    after = give(after, order("charge", "a", unit="b"), 1, 1, 1).field
    played = rounds.standing_orders(after, faces(1, 1, 1, 1))
    assert [each.result.test.name for each in rolls(played)] == ["Fighting"]


def test_a_split_that_leaves_a_shot_no_die_is_refused():
    dim = duel(ARCHERS, gap=3, light="dim").with_units(troops("b2", at=(8, 6)))
    assert "half its dice" in offer(dim, "split-attack").why_not
    with pytest.raises(Refusal, match="no dice left"):
        orders.check(table(ARCHERS), order("split-attack", "b", "b2", yards=410))


@pytest.mark.parametrize("before", [duel(b=VETERANS, gap=3), table()])
def test_a_held_defend_springs_before_a_charge_lands(before):
    after = give(before, order("ready", option="defend")).field
    played = give(after, order("charge", "a", unit="b"), 6, 6, 6, 1, 1, 1)
    assert [each.verb for each in rolls(played)] == ["defends", "charges"]


def test_a_held_retreat_springs_only_at_a_foe_beside_it():
    after = give(duel(gap=3), order("ready", option="retreat")).field
    assert give(after, order("move", unit="b", to=(7, 5))).field.units["a"].square.x == 5
    assert give(after, order("move", unit="b", to=(6, 5))).field.units["a"].square.x == 1


def test_a_held_move_says_that_it_waits_for_a_leader():
    assert "a leader releases" in words(give(duel(), order("ready", option="move")))[0]


@pytest.mark.parametrize(
    ("unit", "slug", "most"),
    [
        (INFANTRY, "attack", 0),
        (ARCHERS, "envelop", 0),
        (INFANTRY, "charge", 160),
        (CAVALRY, "trample", 240),
    ],
)
def test_a_stated_distance_limits_a_blow(unit, slug, most):
    assert orders.check(table(unit), order(slug, "b", yards=most)).targets == ("b",)
    with pytest.raises(Refusal, match=r"hand to hand|sprint that far"):
        orders.check(table(unit), order(slug, "b", yards=most + 1))


def test_with_no_grid_sapping_outlasts_a_rout_and_holds_for_a_newcomer():
    before = field(troops("a", ENGINEERS), troops("b", VETERANS, stands_in=("hall",)))
    after = give(before, order("sap", "b"), 5, 4, 4, 4).field
    after = after.with_units(recovered(after, broken(after.units["b"], State.ROUTED)))
    after = after.with_units(troops("b2", VETERANS, stands_in=("hall",)))
    assert [numbers.defense(after, after.units[key]).value for key in ("b", "b2")] == [7, 7]
