import re
from itertools import pairwise
from random import Random

import pytest
from django.template.loader import render_to_string

from battles.grid.drawing import shapes
from battles.grid.drawing.picture import swatches
from rules.sifrp.warfare.field import Ground, Square
from rules.sifrp.warfare.ground.squares import every_square


def scattered(seed):
    return set(Random(seed).sample(every_square(Ground(7, 7)), 8 + seed))


@pytest.mark.parametrize("seed", range(30))
def test_an_outline_holds_exactly_its_squares(seed):
    squares = scattered(seed)
    edges = [pair for loop in shapes.corners(squares) for pair in pairwise([*loop, loop[0]])]
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) // 2
    assert area == len(squares) * shapes.SIDE**2


@pytest.mark.parametrize("seed", range(30))
def test_a_road_is_drawn_through_each_of_its_squares(seed):
    squares = scattered(seed)
    assert {each for chain in shapes.chains(squares, 7, 7) for each in chain} >= squares


def test_a_road_that_ends_at_the_edge_runs_off_the_field():
    [chain] = shapes.chains({Square(0, 2), Square(1, 2)}, 7, 7)
    assert sorted(chain) == [(-1, 2), (0, 2), (1, 2)]


def test_every_terrain_and_type_of_unit_has_its_drawing(book):
    kinds = book.terrains.values()
    drawings = render_to_string("battles/grid/drawings.html", {"kinds": kinds})
    drawings += render_to_string("battles/grid/unit-icons.html")
    drawn = dict(swatches(kinds, book))
    wanted = set(re.findall(r'#([\w-]+)[")]', drawings + "".join(drawn.values())))
    wanted |= {f"unit-{slug}" for slug in book.unit_types}
    assert wanted <= set(re.findall(r'id="([\w-]+)"', drawings))
    plain = drawn.pop(book.terrains["plain"])
    assert all(len(each) > len(plain) for each in drawn.values())
