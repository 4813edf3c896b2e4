from random import Random

import pytest

from rules.sifrp.warfare.field import Facing, Field, Ground, Square
from rules.sifrp.warfare.ground import maps, terrain
from rules.sifrp.warfare.ground.moving import Pace, Routes, can_enter
from rules.sifrp.warfare.ground.placing import deployed, free_near
from tests.rules.sifrp.warfare.ground.grounds import BOOK, field, troops

LANDS = [each for each in BOOK.holdings.values() if each.kind == "domain"]
FEATURES = [each for each in BOOK.holdings.values() if each.kind == "feature"]


def mapped(kinds, *units, size=(24, 16), seed=1):
    found = {}
    for kind, squares in maps.drawn(kinds, *size, BOOK, Random(seed)):
        found |= {each: terrain.painted(found.get(each, ()), kind, BOOK) for each in squares}
    ground = Ground(*size, {at: each for at, each in found.items() if each})
    return deployed(Field(BOOK, {each.key: each for each in units}, ground), ["blue", "red"])


def hosts(each, kind="infantry"):
    return [
        troops(f"{side}{n}", kind=kind, side=side) for side in ("blue", "red") for n in range(each)
    ]


@pytest.mark.parametrize("holding", [*LANDS[:2], LANDS[3], *FEATURES], ids=str)
def test_each_part_of_a_domain_is_on_its_map(holding):
    [kind] = maps.terrains_of([holding], BOOK)
    assert any(kind.slug in each for each in mapped([kind]).ground.terrain.values())


@pytest.mark.parametrize("seed", range(24))
def test_on_any_map_the_two_sides_stand_apart_and_can_meet(seed):
    chance = Random(seed)
    kinds = maps.terrains_of([chance.choice(LANDS), *chance.sample(FEATURES, 4)], BOOK)
    size = chance.choice([(8, 8), (12, 20), (24, 16), (40, 24)])
    here = mapped(kinds, *hosts(4), size=size, seed=seed)
    assert len({each.square for each in here.units.values()}) == 8
    assert all(can_enter(each, terrain.under(here, each)) for each in here.units.values())
    ours, theirs = here.units["blue0"], here.units["red0"]
    alone = Field(BOOK, {"blue0": ours}, here.ground)
    assert theirs.square in Routes(alone, ours, Pace(2000)).reachable()


def test_hosts_face_each_other_with_archers_behind_and_cavalry_on_the_wing():
    horse, bows = troops("horse", kind="cavalry"), troops("bows", kind="archers")
    units = mapped([], horse, bows, *hosts(3)).units
    assert (units["blue0"].facing, units["red0"].facing) == (Facing.NORTH, Facing.SOUTH)
    assert units["red0"].square.y < units["blue0"].square.y < units["bows"].square.y
    assert units["horse"].square.x not in range(11, 14)


def test_a_hidden_unit_leaves_no_gap_in_the_line():
    hidden = troops("hidden", is_hidden=True)
    with_it, without = mapped([], hidden, *hosts(3)), mapped([], *hosts(3))
    assert all(with_it.units[key] == each for key, each in without.units.items())


def test_the_defender_mans_the_stronghold_as_far_as_it_has_room():
    here = mapped([BOOK.terrains["castle"]], *hosts(7))
    inside = [key for key, each in here.units.items() if terrain.fortified(here, each)]
    assert inside == [f"red{n}" for n in range(5)]


def test_the_nearest_free_square_suits_the_unit():
    here = field(".#..~", troops("b", (0, 0)))
    assert free_near(here, troops(), Square(0, 0)) == (2, 0)
    assert free_near(here, troops(kind="warships"), Square(0, 0)) == (4, 0)
