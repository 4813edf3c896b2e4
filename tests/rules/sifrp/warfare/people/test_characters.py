"""Characters in a battle: what each may do, and what their rolls do to a unit."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.character.derived import Derived
from rules.sifrp.houses import units
from rules.sifrp.rolling.plans import Plan, prepare
from rules.sifrp.warfare import strikes
from rules.sifrp.warfare.damage import health
from rules.sifrp.warfare.field import State
from rules.sifrp.warfare.people import actions, cadres, casualties, men, rolls
from rules.sifrp.warfare.people.actions import Person
from tests.loaded_dice import faces
from tests.rules.sifrp.sheets import sheet
from tests.rules.sifrp.warfare.orders.fields import (
    ARCHERS,
    BOOK,
    INFANTRY,
    LEVIES,
    changed,
    duel,
    kind,
    troops,
)

ACTIONS = BOOK.battle_actions
SWORD, BOW = "attack:longsword/0", "attack:longbow/0"
DISORGANIZED = {"state": State.DISORGANIZED, "damage": 6, "times_disorganized": 1}
ROUTED = DISORGANIZED | {"state": State.ROUTED}


def knight(*qualities, weapon="longsword", ranks=None, **more):
    ranks = {"fighting": 5, "athletics": 4, "endurance": 3, **(ranks or {})}
    return Derived(sheet(ranks, *qualities, ready=[f"weapons/{weapon}"], **more))


def person(own=None, **more):
    return Person(own or knight(), "blue", **more)


def planned(field, action, unit, own=None, test=SWORD, is_closed=False):
    own = own or knight()
    target = field.units[unit].but(is_closed=is_closed)
    plan = rolls.plan(field, own, ACTIONS[action], target, Plan(test))
    return prepare(own, plan)


@pytest.mark.parametrize(
    ("who", "phase", "expected"),
    [
        ({}, "first", "attach attack fight rally re-organize"),
        ({}, "second", "attack fight rally re-organize take-command"),
        ({"is_leader": True}, "first", "attach renounce"),
        ({"is_leader": True}, "second", ""),
        ({"unit": "a"}, "first", ""),
        ({"unit": "a"}, "second", "detach"),
        ({"unit": "a", "is_leader": True}, "first", "renounce"),
    ],
)
def test_each_phase_has_its_actions(who, phase, expected):
    found = actions.open_to(duel(), person(**who), phase)
    assert [each.slug for each in found] == expected.split()


@pytest.mark.parametrize(
    ("who", "action", "phase", "why"),
    [
        ({"rounds_used": 4}, "attack", "first", ""),
        ({"rounds_used": 5}, "attack", "first", "already acted"),
        ({"rounds_used": 1}, "attach", "first", "takes the whole phase"),
        ({}, "attach", "second", "for the first character phase"),
        ({"unit": "a"}, "attack", "first", "is attached"),
        ({"has_given_order": True}, "attack", "second", "has given an order"),
        ({"unit": "a", "has_given_order": True}, "detach", "second", "has given an order"),
        ({}, "rally", "first", "No unit of your side is Routed"),
        ({}, "take-command", "second", "No post is vacant"),
        ({"has_vacancy": True}, "take-command", "second", ""),
        (
            {"own": knight(ranks={"status": 1}), "has_vacancy": True},
            "take-command",
            "second",
            "Status 2",
        ),
        ({"own": knight(damage=9)}, "attack", "first", "is defeated"),
    ],
)
def test_what_bars_an_action(who, action, phase, why):
    found = actions.why_not(duel(), person(**who), ACTIONS[action], phase)
    assert why in found
    assert bool(found) == bool(why)


def test_a_hidden_foe_is_no_target():
    field = changed(duel(), "b", is_hidden=True)
    assert actions.targets(field, person(), ACTIONS["attack"]) == []


@pytest.mark.parametrize(
    ("type_", "keeps"), [("personal-guards", True), ("warships", True), ("infantry", False)]
)
def test_a_leader_keeps_command_only_with_guards_or_ships(type_, keeps):
    assert actions.keeps_command(ACTIONS["attach"], troops("a", kind("green", type_))) == keeps


def test_a_unit_has_20_more_defense_against_one_attacker():
    assert planned(duel(), "attack", "b").difficulty == 27


@pytest.mark.parametrize(("target", "degrees", "left"), [(LEVIES, 1, 1), (INFANTRY, 1, 4)])
def test_a_hit_deals_the_weapons_damage_less_the_units_armor(target, degrees, left):
    field = duel(b=target)
    prepared = planned(field, "attack", "b", is_closed=True)
    played = rolls.result(field, field.units["b"], prepared, degrees, faces())
    assert health(played.field.units["b"]) == left


def test_a_bow_meets_the_defense_against_missiles():
    field = changed(duel(on="siege"), "b", equipment=frozenset({"mantlets"}))
    assert planned(field, "attack", "b", knight(weapon="longbow"), BOW).difficulty == 32
    assert planned(field, "attack", "b").difficulty == 27


@pytest.mark.parametrize(
    ("light", "qualities", "penalty"),
    [("dim", (), 1), ("dim", ("night-eyes",), 0), ("darkness", ("night-eyes",), 2)],
)
def test_poor_light_hinders_an_attack(light, qualities, penalty):
    prepared = planned(duel(light=light), "attack", "b", knight(*qualities))
    assert prepared.test.pool.penalty_dice == penalty


def test_only_a_weapon_in_hand_can_attack():
    with pytest.raises(Refusal, match="does not have that weapon"):
        planned(duel(), "attack", "b", test="fighting")


@pytest.mark.parametrize(
    ("action", "state", "after"),
    [("rally", ROUTED, State.DISORGANIZED), ("re-organize", DISORGANIZED, State.UNDAMAGED)],
)
def test_a_rally_is_rolled_and_works_as_the_order(action, state, after):
    field = changed(duel(), "a", **state)
    prepared = planned(field, action, "a")
    assert (prepared.setup.test, prepared.difficulty) == ("warfare.command", 9)
    unit = rolls.result(field, field.units["a"], prepared, 1, faces()).field.units["a"]
    assert (unit.state, unit.times_disorganized, unit.orders_this_round) == (after, 1, 0)
    assert rolls.result(field, field.units["a"], prepared, 0, faces()).field == field


@pytest.mark.parametrize(
    ("state", "damage", "taken"), [({}, 4, 1), ({}, 8, 2), (DISORGANIZED, 1, 5), ({}, 18, 10)]
)
def test_an_attached_character_is_hurt_by_what_the_hit_does_to_the_unit(state, damage, taken):
    before = changed(duel(), "b", **state)
    after, happenings = strikes.hurt(before, "b", damage, faces())
    assert casualties.hits(before, after, happenings) == [("b", taken)]


def test_harm_by_hand_is_a_hit_and_healing_is_none():
    whole, hurt = duel(), changed(duel(), "b", **DISORGANIZED)
    assert casualties.hits(whole, hurt, ()) == [("b", 2)]
    assert casualties.hits(hurt, whole, ()) == []


def test_a_cadre_is_veteran_and_spends_all_its_xp():
    assert cadres.benefit(knight("cadre").sheet)
    assert not cadres.benefit(knight().sheet)
    unit = cadres.unit(BOOK)
    assert (unit.training.slug, units.xp_left(unit, BOOK)) == ("veteran", 0)


def test_a_routed_cadre_rallies_and_re_organizes_at_once():
    field = changed(changed(duel(), "a", **ROUTED), "b", **ROUTED)
    after = cadres.rally(field, ["a"]).field.units
    assert (after["a"].state, health(after["a"]), after["b"].state) == ("undamaged", 6, "routed")


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        (INFANTRY, ["Longsword", "Hard Leather"]),  # Athletics +1; armor 3 at -2.
        (ARCHERS, ["Longbow", "Cudgel", "Soft Leather"]),  # Agility +2; Athletics -1; 2 at -1.
        (LEVIES, ["Cudgel", "Sling"]),  # Athletics -1 for both, and no armor.
    ],
)
def test_ten_men_are_armed_as_their_unit(unit, expected):
    assert [each.name for each in men.goods(troops("b", unit), ACTIONS["fight"], BOOK)] == expected
