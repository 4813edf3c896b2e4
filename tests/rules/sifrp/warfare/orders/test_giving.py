import pytest

from campaigns.problems import Refusal
from rules.sifrp.warfare import orders, rounds
from rules.sifrp.warfare.field import State
from tests.loaded_dice import always, faces
from tests.rules.sifrp.warfare.orders.fields import (
    ARCHERS,
    CRITICAL,
    FAILURE,
    blows,
    changed,
    difficulties,
    duel,
    field,
    give,
    kind,
    next_round,
    offer,
    order,
    rolls,
    troops,
)

MODIFIERS = {
    0: "attack charge defend fighting-withdrawal move ready regroup re-organize rally retreat "
    "surrender reverse change-formation",
    3: "ambush force-back pincer reform sap scale-walls set-for-charge slash-and-burn "
    "suppressing-fire trample wheel",
    6: "blitz envelop hammer-and-anvil probing-attack split-attack",
}


def test_each_order_is_its_modifier_harder_than_the_units_discipline():
    before = duel(on="facing formations")
    found = {
        each.entry.slug: each.difficulty.value for each in orders.offered(before, before.units["a"])
    }
    assert found == {slug: 6 + n for n, slugs in MODIFIERS.items() for slug in slugs.split()}


def test_without_the_optional_rules_there_are_26_orders():
    assert len(orders.offered(duel(), duel().units["a"])) == 26


def test_each_earlier_order_in_the_round_adds_3_even_if_it_failed():
    after = give(duel(), order("slash-and-burn")).field
    after = give(after, order("slash-and-burn"), outcomes=[FAILURE]).field
    assert difficulties(after, order("defend")) == [12]
    assert "(unconfirmed)" in offer(after, "defend").difficulty.lines[-1].source
    assert difficulties(rounds.end_round(after), order("defend")) == [6]


def test_a_garrison_is_easier_to_command_at_home():
    before = duel(kind("trained", "garrison"))
    assert difficulties(before, order("defend")) == [9]
    assert difficulties(changed(before, "a", is_at_home=True), order("defend")) == [3]


def test_discipline_below_0_offsets_a_modifier_but_no_difficulty_is_below_0():
    before = duel(kind("elite", "personal-guards"))
    assert difficulties(before, order("envelop", "b")) == [0]
    assert difficulties(before, order("defend")) == [0]


def test_a_unit_without_an_order_does_nothing():
    assert rounds.standing_orders(duel(), faces()).happenings == ()


def test_a_unit_that_obeyed_rests_and_one_that_failed_keeps_its_standing_order():
    after = give(duel(), order("attack", "b"), 1, 1, 1, 1).field
    assert rounds.standing_orders(after, faces()).happenings == ()
    after = give(rounds.end_round(after), order("defend"), outcomes=[CRITICAL]).field
    assert blows(rounds.standing_orders(after, faces(3, 3, 3, 2))) == [("a", "b", 4)]


def test_a_standing_attack_keeps_to_the_foe_that_it_touches():
    before = duel().with_units(troops("b2", at=(5, 6)))
    after = give(before, order("probing-attack", "b2"), 1, 1, 1, 1).field
    played = next_round(after, 1, 1, 1, 1)
    assert blows(played) == [("a", "b2", None)]
    assert str(rolls(played)[0].result.test.pool) == "4D"


def test_archers_go_on_shooting_at_the_nearest_foe():
    before = duel(ARCHERS, gap=9).with_units(troops("b2", at=(5, 9)))
    after = give(before, order("attack", "b"), 1, 1, 1, 1).field
    assert blows(next_round(after, 1, 1, 1, 1)) == [("a", "b2", None)]


def test_the_sides_take_turns_at_standing_orders_by_initiative():
    places = {"a": (5, 5), "a2": (5, 6), "b": (6, 5), "b2": (6, 6)}
    before = field(
        *(troops(k, at=at, standing=order("attack", unit=k)) for k, at in places.items())
    )
    played = rounds.standing_orders(before, always(1), ["red", "blue"])
    assert [each.unit for each in played.happenings] == ["b", "a", "b2", "a2"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (order("dance"), "no such order"),
        (order("attack", "b", unit="nobody"), "not in this battle"),
        (order("attack"), "Choose a target"),
        (order("attack", "a"), "not in reach"),
        (order("move"), "Choose a square"),
        (order("move", to=(99, 99)), "not in reach"),
        (order("ready"), "Choose one of the options"),
        (order("ready", option="rally"), "not an option"),
        (order("ready", option="attack", event="x" * 121), "at most 120"),
        (order("rally"), "not Routed"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused(given, message):
    with pytest.raises(Refusal, match=message):
        orders.check(duel(), given)


@pytest.mark.parametrize("gone", [{"has_left": True}, {"state": State.DESTROYED}, {"square": None}])
def test_a_unit_off_the_field_takes_no_order_and_is_no_target(gone):
    before = changed(duel(), "b", **gone)
    assert all(each.why_not for each in orders.offered(before, before.units["b"]))
    assert offer(before, "attack").why_not == "There is no foe in sight."
