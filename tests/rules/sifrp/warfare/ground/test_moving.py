import pytest

from rules.sifrp.warfare.field import Square, State
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.ground.moving import SPRINT, Pace, Routes, walk
from tests.rules.sifrp.warfare.ground.grounds import all_of, field, troops

FOOT = Pace(40)


def yards(*slugs, kind="infantry", pace=FOOT, **more):
    unit = troops(at=(0, 0), kind=kind)
    return 10 * len(Routes(all_of(*slugs, unit=unit, **more), unit, pace).reachable())


def reach(rows, *units, pace=FOOT, **more):
    return set(Routes(field(rows, *units, **more), units[0], pace).reachable())


@pytest.mark.parametrize(
    ("slugs", "expected"),
    [
        ("plain grassland road ruin light-woods heavy-woods coast island open-gate", 40),
        ("hamlet desert stream wetland small-town large-town small-city large-city hill pond", 30),
        ("mountain", 20),
        ("river lake sea", 0),
    ],
)
def test_each_terrain_slows_foot_as_the_table_says(slugs, expected):
    assert {slug: yards(slug) for slug in slugs.split()} == dict.fromkeys(slugs.split(), expected)


def test_a_further_cause_takes_ten_yards_more():
    assert yards("hill", "hamlet") == 20
    assert yards("mountain", pace=Pace(80, slowed=(2,))) == 50


def test_a_road_is_one_step_less_slow_and_a_bridge_is_slow():
    assert (yards("hill", "road"), yards("mountain", "road")) == (40, 30)
    assert yards("river", "road") == 30


def test_movement_is_never_under_ten_yards():
    assert yards("mountain", pace=Pace(10)) == 10


def test_a_sprint_is_four_times_the_slowed_movement():
    assert (yards(pace=Pace(40, times=SPRINT)), yards("hill", pace=Pace(40, times=SPRINT))) == (
        160,
        120,
    )


@pytest.mark.parametrize(
    ("sky", "expected"),
    [
        ({"light": "dim"}, 40),
        ({"light": "darkness"}, 30),
        ({"weather": "heavy-rain"}, 40),
        ({"weather": "days-of-rain"}, 30),
        ({"weather": "heavy-snow"}, 30),
        ({"weather": "heavy-snow", "light": "darkness"}, 30),
        ({"weather": "days-of-rain", "light": "darkness"}, 20),
    ],
)
def test_darkness_and_days_of_rain_slow_all_ground(sky, expected):
    assert yards(**sky) == expected


def test_days_of_rain_make_a_stream_a_river():
    assert yards("stream", weather="days-of-rain") == 0
    assert yards("stream", kind="warships", weather="days-of-rain") > 0


def test_cavalry_keeps_out_of_cities_and_off_mountains_but_by_road():
    closed = [("small-city",), ("large-city", "road"), ("mountain",)]
    assert [yards(*each, kind="cavalry") for each in closed] == [0, 0, 0]
    assert yards("mountain", "road", kind="cavalry", pace=Pace(80)) == 70


def test_warships_keep_to_water():
    for slug in ("river", "pond", "lake", "sea", "coast", "island"):
        assert yards(slug, kind="warships", pace=Pace(60)) == 60
    assert yards(kind="warships") == yards("stream", kind="warships") == 0


def test_the_slowest_square_entered_sets_the_pace_and_a_unit_may_go_around_it():
    unit = troops(at=(0, 0))
    assert (4, 0) not in reach(".h....", unit)
    assert (4, 0) in reach(".h.... ......", unit)


def test_a_unit_passes_friends_but_not_foes_and_stops_on_neither():
    unit, friend = troops(at=(0, 0)), troops("b", (1, 0))
    assert reach(".....", unit, friend, troops("c", (3, 0), side="red")) == {(2, 0)}
    gone = troops("c", (1, 0), side="red", state=State.DESTROYED)
    assert reach("...", unit, gone) == {(1, 0), (2, 0)}


@pytest.mark.parametrize("rows", ["..# .#. #..", "..~ .~. ~.."])
def test_nothing_slips_through_a_slanting_wall_or_river(rows):
    assert reach(rows, troops(at=(0, 0))) == {(1, 0), (0, 1)}


def test_a_wall_is_scaled_from_outside_and_walked_from_on_top():
    below, above = troops(at=(0, 0)), troops(at=(1, 0))
    assert Routes(field(".#. .#.", below), below, FOOT).scalable() == [(1, 0), (1, 1)]
    assert reach(".#. .#.", above) == {(0, 0), (0, 1), (1, 1), (2, 0), (2, 1)}


def test_a_wall_that_is_sapped_to_nothing_is_a_way_through():
    unit = troops(at=(0, 0))
    weakened = terrain.sapped(field(".#.", unit), Square(1, 0), 4)
    assert not Routes(weakened, unit, FOOT).reachable()
    breached = terrain.sapped(weakened, Square(1, 0), 1)
    assert set(Routes(breached, unit, FOOT).reachable()) == {(1, 0), (2, 0)}


def test_a_stronghold_is_shut_while_foes_hold_it():
    unit = troops(at=(0, 0))
    assert reach(".CC", unit) == {(1, 0), (2, 0)}
    assert reach(".CC", unit, troops("b", (2, 0), side="red")) == set()


def test_a_straight_move_does_not_bend_around_an_obstacle():
    unit = troops(at=(0, 0))
    routes = Routes(field(".#. ...", unit), unit, FOOT)
    assert (2, 0) in routes.reachable()
    assert (2, 0) not in routes.straight()
    assert (1, 1) in routes.straight()


def test_a_hidden_foe_changes_nothing_that_lights_up_but_stops_the_move():
    unit, foe = troops(at=(0, 0)), troops("b", (2, 0), side="red", is_hidden=True)
    here = field(".....", unit, foe)
    paths = Routes(here, unit, FOOT).reachable()
    assert set(paths) == reach(".....", unit)
    assert walk(here, unit, paths[Square(4, 0)]) == (((1, 0),), foe)
