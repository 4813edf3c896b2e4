import pytest

from dice.core.outcomes import Outcome
from rules.sifrp.warfare import numbers, orders, rounds, strikes
from rules.sifrp.warfare.damage import harm, health
from rules.sifrp.warfare.field import State
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    INFANTRY,
    LEVIES,
    VETERANS,
    blows,
    chance,
    changed,
    difficulties,
    duel,
    field,
    give,
    next_round,
    offer,
    order,
    pool,
    troops,
    words,
)

DISORGANIZED = {"state": State.DISORGANIZED, "times_disorganized": 1, "damage": 6}
ROUTED = DISORGANIZED | {"state": State.ROUTED}


@pytest.mark.parametrize(
    ("start", "damage", "state", "to_character"),
    [
        ({}, 5, State.DAMAGED, 1),
        ({}, 6, State.DISORGANIZED, 2),
        ({}, 12, State.DISORGANIZED, 2),
        ({}, 13, State.DESTROYED, 10),
        ({"state": State.DAMAGED, "damage": 5}, 12, State.DISORGANIZED, 2),
        (DISORGANIZED, 12, State.ROUTED, 5),
        (DISORGANIZED, 13, State.DESTROYED, 10),
        (ROUTED, 1, State.DESTROYED, 10),
    ],
)
def test_the_four_states(start, damage, state, to_character):
    played = strikes.hurt(changed(duel(), "b", **start), "b", damage, faces())
    assert played.field.units["b"].state == state
    assert played.happenings[0].to_character == to_character


def test_a_blow_that_armor_stops_does_not_rout():
    before = changed(duel(LEVIES, INFANTRY), "b", **DISORGANIZED)
    played = give(before, order("attack", "b"), 6, 6)
    assert blows(played) == [("a", "b", 0)]
    assert played.field.units["b"] == before.units["b"]


def test_each_disorganization_adds_a_penalty_die_and_3_discipline():
    unit = harm(troops("a", VETERANS, times_disorganized=2), 15)
    assert unit.state == State.DISORGANIZED
    assert numbers.discipline(field(unit), unit).value == 3 + 9
    assert str(numbers.unit_test(field(unit), unit, "athletics").pool) == "3D-3D"


def test_regroup_gives_back_1_health_a_degree():
    before = changed(duel(), "a", state=State.DAMAGED, damage=3)
    unit = give(before, order("regroup"), outcomes=[Outcome(2)]).field.units["a"]
    assert (health(unit), unit.state) == (5, State.DAMAGED)
    unit = give(before, order("regroup"), outcomes=[Outcome(4)]).field.units["a"]
    assert (health(unit), unit.state) == (6, State.UNDAMAGED)
    assert offer(duel(), "regroup").why_not == "It is not Damaged."


def test_re_organize_restores_health_but_leaves_the_penalties():
    after = give(changed(duel(), "a", **DISORGANIZED), order("re-organize")).field
    assert health(after.units["a"]) == 6
    assert numbers.discipline(after, after.units["a"]).value == 9
    assert pool(after, order("attack", "b")) == "4D-1D"


def test_rally_makes_a_routed_unit_disorganized_and_stops_its_flight():
    after = give(changed(duel(), "a", **ROUTED), order("rally")).field
    unit = after.units["a"]
    assert (unit.state, unit.times_disorganized, health(unit)) == (State.DISORGANIZED, 1, 0)
    assert next_round(after).happenings == ()


def test_a_routed_unit_can_only_rally_or_surrender():
    before = changed(duel(), "a", **ROUTED)
    open_ = [
        each.entry.slug for each in orders.offered(before, before.units["a"]) if not each.why_not
    ]
    assert open_ == ["rally", "surrender"]


def test_reform_removes_the_worse_unit_and_fills_the_other():
    before = field(
        troops("a", at=(5, 5), state=State.DAMAGED, damage=4),
        troops("a2", at=(5, 6), state=State.DAMAGED, damage=1),
        troops("a3", at=(5, 8), state=State.DAMAGED, damage=1),
        troops("a4", at=(5, 4)),
    )
    assert offer(before, "reform").targets == ("a2",)
    after = give(before, order("reform", "a2")).field
    assert after.units["a"].has_left
    assert (health(after.units["a2"]), after.units["a2"].has_left) == (6, False)


def test_a_routed_unit_sprints_straight_away_from_its_attacker():
    before = changed(duel(), "b", **DISORGANIZED)
    played = give(before, order("attack", "b"), 2, 2, 2, 1)
    assert played.field.units["b"].square == (6 + 16, 5)
    assert words(played)[1:] == ["B takes 4 damage and is Routed", "B flees 160 yards"]


def test_it_stops_at_the_edge_and_leaves_a_round_later_unless_rallied():
    before = field(troops("a", at=(15, 5)), troops("b", LEVIES, (16, 5), **DISORGANIZED))
    after = give(before, order("attack", "b"), 2, 2, 2, 1).field
    assert after.units["b"].square == (23, 5)
    assert rounds.standing_orders(after, faces()).happenings == ()
    assert words(next_round(after)) == ["B flees the field"]


def test_it_flees_on_in_later_rounds():
    after = next_round(changed(duel(), "b", **ROUTED)).field
    assert after.units["b"].square == (22, 5)


def test_with_no_grid_it_leaves_at_the_end_of_the_next_round():
    before = field(troops("a"), troops("b", LEVIES, **DISORGANIZED))
    after = give(before, order("attack", "b"), 2, 2, 2, 1).field
    assert not rounds.standing_orders(after, faces()).field.units["b"].has_left
    assert words(next_round(after)) == ["B flees the field"]


def test_a_routed_unit_is_a_mob_only_where_formations_are_played():
    for on, defense, rally in (("formations", 2, 12 + 3 + 6), ("", 7, 12 + 3)):
        before = changed(duel(on=on), "b", **ROUTED)
        assert chance(before, order("attack", "b")).difficulty.value == defense
        assert difficulties(before, order("rally", unit="b")) == [rally]


def test_a_rallied_unit_stays_a_mob_until_it_is_formed_again():
    before = changed(duel(on="formations"), "a", **ROUTED)
    assert give(before, order("rally")).field.units["a"].formation == "mob"


def test_a_ram_is_lost_in_a_rout():
    before = changed(
        duel(on="siege"), "a", equipment=frozenset({"ram", "mantlets"}), **DISORGANIZED
    )
    assert strikes.hurt(before, "a", 1, faces()).field.units["a"].equipment == {"mantlets"}
