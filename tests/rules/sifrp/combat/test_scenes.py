"""What an attack leaves behind, and the ways to meet it. The hero has Defense and Health 12."""

from dataclasses import replace

import pytest

from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import damage_responses, roll_states
from rules.sifrp.combat.damage_responses import Hit
from tests.rules.sifrp.effects.hero import hero, on_offer, planned, ready, thrown


def left_on_its_maker(prepared, digits):
    return roll_states.inflicted(prepared, thrown(prepared, digits)[0])[0]


@pytest.mark.parametrize(
    ("benefits", "holding", "lost"),
    [
        ((), "mace dirk", 0),
        ((), "mace left-hand-dagger", 2),
        ((), "hand-axe dagger", 2),
        (("braavosi-fighter-i",), "mace left-hand-dagger", 0),
    ],
)
def test_an_attack_with_both_hands_gives_up_the_defense_of_both(benefits, holding, lost):
    attack = ready(hero(*benefits, holding=holding), holding.split()[0], "two-weapon")
    assert left_on_its_maker(attack, "333333")["guard-dropped"] == lost


def test_a_guard_that_is_dropped_and_then_lost_counts_once():
    bare = replace(hero(states="guard-dropped"), state_counts={"guard-dropped": 2})
    assert Derived(bare).combat_defense.value == 12


def test_a_helpless_target_loses_agility_from_their_defense():
    assert ready(hero(), "mace", "helpless", opponent=hero(agility=5)).difficulty == 8


def test_a_fumble_is_no_hit_even_if_it_meets_the_defense():
    feeble = hero(agility=1, athletics=1, awareness=1)
    attack = ready(hero("braavosi-fighter-ii"), "small-sword", "braavosi-guard", opponent=feeble)
    assert not left_on_its_maker(attack, "111111")


def test_a_dodge_that_armor_drags_below_nothing_says_the_defense_that_it_leaves():
    dodge = ready(hero(wearing="full-plate"), "deed:dodge")
    assert "Combat Defense is 1 " in thrown(dodge, "111111")[1].outcomes[0]


def test_glory_can_buy_a_die_that_an_axe_then_trades_for_damage():
    assert "glory" in on_offer(planned(hero("axe-fighter-ii", glory=1), "battleaxe", "axe-wound"))


def ways(character, hit):
    return [
        (each.left, each.defeats, each.is_fatal)
        for each, _ in damage_responses.offered(character, hit)
    ]


def test_each_way_to_meet_a_blow_says_what_it_leaves():
    battered = Derived(hero(damage=7, wounds=3))
    # All 6 of it; an injury and 2; two injuries; a fourth wound.
    assert ways(battered, Hit("fight", 6, {})) == [
        (0, True, False),
        (3, False, False),
        (5, False, False),
        (5, True, True),
    ]
    assert ways(battered, Hit("fight", 6, {}, is_vicious=True))[:2] == [
        (0, True, True),
        (3, False, False),
    ]


def test_frustration_past_will_is_defeat_whatever_composure_is_left():
    assert ways(Derived(hero(frustration=4)), Hit("intrigue", 3, {})) == [
        (9, False, False),
        (12, True, False),
    ]
