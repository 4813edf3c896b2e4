"""Taking damage and Influence, and what conditions do to rolls."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from tests.rules.sifrp.effects.hero import hero, ready, shown, thrown


@pytest.mark.parametrize(
    ("setting", "test", "pool"),
    [
        ({"injuries": 2}, "will", "4D-2"),
        ({"wounds": 2}, "will", "4D-2D"),
        ({"fatigue": 3, "injuries": 1}, "will", "4D-4"),
        ({"frustration": 2}, "charm", "4D+2B-2D"),
        ({"frustration": 2}, "deception", "4D-2D"),
        ({"frustration": 2}, "will", "4D"),
        ({"injuries": 2, "fatigue": 1, "states": "ignoring-injuries"}, "will", "4D-1"),
        ({"wounds": 2, "states": "ignoring-wound"}, "will", "4D-1D"),
        ({"frustration": 1, "states": "ignoring-wound"}, "deception", "4D-1D"),
        ({"wearing": "full-plate", "states": "ignoring-armor"}, "agility", "4D"),
    ],
)
def test_conditions_bear_on_a_roll(setting, test, pool):
    assert shown(ready(hero(**setting), test)) == pool


def test_a_wound_drops_a_kept_die_and_an_injury_takes_1():
    assert thrown(ready(hero(wounds=1, injuries=1), "axes"), "654321")[0].total == 14


@pytest.mark.parametrize(
    ("damage", "taken", "changes"),
    [
        (7, {}, {"injuries": 0, "damage": 7}),
        (7, {"injuries": 1}, {"injuries": 1, "damage": 3}),
        (7, {"injuries": 2}, {"injuries": 2, "damage": 0}),
        (30, {}, {"injuries": 0, "damage": 10}),
        (30, {"wound": True}, {"wounds": 1}),
    ],
)
def test_an_injury_stops_endurance_of_a_hit_and_a_wound_all_of_it(damage, taken, changes):
    assert harm.take_hit(Derived(hero(damage=2, will=2)), damage, **taken) == changes


@pytest.mark.parametrize(
    ("setting", "taken", "message"),
    [
        ({"injuries": 3}, {"injuries": 2}, "Take a wound instead"),
        ({}, {"injuries": 3}, "at most 2 injuries: that stops all 8"),
        ({}, {"injuries": 1, "wound": True}, "not both"),
        ({"wounds": 4}, {"wound": True}, "the limit is 4"),
    ],
)
def test_more_than_can_or_need_be_taken_is_refused(setting, taken, message):
    with pytest.raises(Refusal, match=message):
        harm.take_hit(Derived(hero(**setting)), 8, **taken)


@pytest.mark.parametrize(
    ("influence", "points", "lost"), [(7, 0, 7), (7, 2, 1), (7, 3, 0), (20, 0, 9)]
)
def test_frustration_stops_will_of_the_influence(influence, points, lost):
    changes = harm.take_influence(Derived(hero(will=3)), influence, frustration=points)
    assert changes == {"frustration": points, "influence": lost}


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"damage": 12}, "defeated"),
        ({"wounds": 4}, "is dead"),
        ({"influence": 12}, "lost the intrigue"),
        ({"frustration": 5}, "lost the intrigue"),
    ],
)
def test_defeat_and_death_are_announced_and_not_a_point_sooner(setting, words):
    (health_warning,) = harm.health_warnings(Derived(hero(**setting)))
    assert words in health_warning
    assert harm.health_warnings(Derived(hero(**{name: n - 1 for name, n in setting.items()}))) == []
