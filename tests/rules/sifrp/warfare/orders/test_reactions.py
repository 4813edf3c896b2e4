from rules.sifrp.warfare import numbers
from rules.sifrp.warfare.damage import health
from rules.sifrp.warfare.field import State
from tests.rules.sifrp.warfare.orders.fields import (
    ARCHERS,
    INFANTRY,
    VETERANS,
    blows,
    changed,
    difficulties,
    duel,
    give,
    next_round,
    offer,
    order,
    rolls,
    troops,
    words,
)


def ready(unit=INFANTRY, gap=3, **more):
    return give(duel(unit, VETERANS, gap=gap), order("ready", **{"option": "attack", **more})).field


def test_ready_attacks_the_first_foe_that_comes_in_reach():
    assert rolls(give(ready(), order("move", unit="b", to=(7, 5)))) == []
    played = give(next_round(ready()).field, order("move", unit="b", to=(6, 5)), 2, 2, 2, 2)
    assert blows(played) == [("a", "b", 1)]
    assert played.field.units["a"].standing.slug == "attack"


def test_a_ready_unit_strikes_before_a_charge_lands():
    played = give(ready(), order("charge", "a", unit="b"), *[1] * 7)
    assert blows(played) == [("a", "b", None), ("b", "a", None)]


def test_a_ready_charge_sets_off_when_a_foe_comes_within_a_sprint():
    played = give(ready(gap=18, option="charge"), order("move", unit="b", to=(20, 5)), 2, 2, 2, 2)
    assert (played.field.units["a"].square, blows(played)) == ((19, 5), [("a", "b", 3)])


def test_an_order_held_for_a_stated_event_is_released_with_no_test():
    after = give(ready(event="the horn"), order("move", unit="b", to=(6, 5))).field
    assert offer(after, "attack").is_free
    assert not offer(after, "defend").is_free
    assert difficulties(after, order("attack", "b")) == []
    after = give(after, order("attack", "b"), 1, 1, 1, 1, outcomes=[]).field
    assert after.units["a"].orders_this_round == 1
    assert not offer(after, "attack").is_free


def test_ready_is_as_hard_as_the_order_that_it_holds():
    assert difficulties(duel(), order("ready", option="attack")) == [6]
    assert difficulties(duel(), order("ready", option="envelop")) == [12]
    assert not {"trample", "ready", "surrender"} & set(offer(duel(), "ready").options)


def enveloped():
    before = duel(b=VETERANS).with_units(troops("a2", ARCHERS, (1, 1)))
    return give(before, order("envelop", "b"), 2, 2, 2, 2).field


def test_envelop_attacks_and_again_if_the_foe_moves():
    assert health(enveloped().units["b"]) == 14
    played = give(enveloped(), order("move", unit="b", to=(9, 5)), 2, 2, 2, 2)
    assert words(played) == [
        "A has a free attack on B",
        "B takes 1 damage and has 13 Health left",
        "B moves 30 yards",
    ]


def test_envelop_holds_on_from_round_to_round():
    played = next_round(enveloped(), 2, 2, 2, 2)
    assert blows(played) == [("a", "b", 1)]
    assert numbers.status(played.field, played.field.units["b"]) == ["Enveloped"]


def test_a_free_attack_that_routs_the_foe_ends_its_order_and_is_not_made_twice():
    before = changed(enveloped(), "b", state=State.DISORGANIZED, times_disorganized=1)
    played = give(before, order("move", unit="b", to=(6, 8)), 2, 2, 2, 2)
    assert words(played)[1:] == ["B takes 1 damage and is Routed", "B flees 160 yards"]


def test_missiles_at_an_enveloped_foe_hurt_both():
    after = give(enveloped(), order("attack", "b", unit="a2"), 2, 2, 2, 2).field
    assert (health(after.units["b"]), health(after.units["a"])) == (14 - 2, 6 - 2)


def test_an_enveloper_whose_foe_is_gone_attacks_another():
    before = changed(enveloped(), "b", state=State.DESTROYED).with_units(troops("b2", at=(5, 6)))
    assert blows(next_round(before, 1, 1, 1, 1)) == [("a", "b2", None)]
