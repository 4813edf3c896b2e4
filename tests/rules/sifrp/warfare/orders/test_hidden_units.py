import pytest

from campaigns.problems import Refusal
from rules.sifrp.warfare import orders
from rules.sifrp.warfare.field import Facing
from tests.rules.sifrp.warfare.orders.fields import (
    VETERANS,
    blows,
    chance,
    changed,
    difficulties,
    duel,
    give,
    next_round,
    offer,
    order,
    troops,
    words,
)


def test_only_a_hidden_unit_can_ambush():
    assert offer(duel(), "ambush").why_not == "Only a hidden unit can do this."


def test_an_ambush_deals_2_more_damage_on_its_first_attack_only():
    before = changed(duel(b=VETERANS), "a", is_hidden=True)
    played = give(before, order("ambush", "b"), 2, 2, 2, 2)
    assert blows(played) == [("a", "b", 4 + 2 - 3)]
    assert not played.field.units["a"].is_hidden
    assert blows(next_round(played.field, 2, 2, 2, 2)) == [("a", "b", 4 - 3)]


@pytest.mark.parametrize("to", [(6, 5), (5, 5)])
def test_an_ambush_waits_for_a_foe_to_come_near_or_to_walk_into_it(to):
    before = changed(duel(b=VETERANS, gap=3), "a", is_hidden=True)
    after = next_round(give(before, order("ambush")).field).field
    assert after.units["a"].is_hidden
    played = give(after, order("move", unit="b", to=to), 2, 2, 2, 2)
    assert (played.field.units["b"].square, blows(played)) == ((6, 5), [("a", "b", 3)])


def test_offers_and_chances_are_as_if_hidden_units_were_not_there():
    seen = duel(on="facing formations").with_units(troops("b2", at=(9, 9)))
    whole = seen.with_units(
        troops("a2", at=(7, 5), is_hidden=True, facing=Facing.WEST),
        troops("a3", at=(6, 4), is_hidden=True),
        troops("b3", at=(4, 5), is_hidden=True),
    )
    assert orders.offered(whole, whole.units["a"]) == orders.offered(seen, seen.units["a"])
    for given in (order("attack", "b"), order("charge", "b2"), order("surrender")):
        assert chance(whole, given) == chance(seen, given)
        assert difficulties(whole, given) == difficulties(seen, given)


def test_a_hidden_target_is_refused_like_one_that_does_not_exist():
    before = duel().with_units(troops("b2", at=(5, 6), is_hidden=True))
    for key in ("b2", "nobody"):
        with pytest.raises(Refusal, match=r"^That target is not in reach for Attack\.$"):
            orders.check(before, order("attack", key))


def test_a_charge_that_meets_a_hidden_foe_stops_short_and_reveals_it():
    before = duel(gap=8).with_units(troops("b2", at=(9, 5), is_hidden=True))
    assert words(give(before, order("charge", "b"))) == [
        "A sprints 30 yards",
        "B2 comes out of hiding",
    ]


def test_a_hidden_unit_moves_unseen_even_past_a_ready_foe():
    before = give(duel(gap=3), order("ready", option="attack")).field
    played = give(changed(before, "b", is_hidden=True), order("move", unit="b", to=(6, 5)))
    assert played.field.units["b"].is_hidden
    assert {key for each in played.happenings for key in each.units} == {"b"}
