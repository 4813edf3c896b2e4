"""What a sum of dice can come to, held to plain enumeration."""

from collections import Counter
from itertools import product

import pytest

from dice.core.notation import read_sum
from dice.core.plain import throw
from tests.loaded_dice import faces


@pytest.mark.parametrize(
    ("written", "sides"),
    [("4", ()), ("2d6-6", (6, 6)), ("6-2d6", (6, 6)), ("1d3-1d4+2d2+1", (3, 4, 2, 2))],
)
def test_the_spread_and_the_range_are_those_of_every_throw(written, sides):
    wanted = read_sum(written)
    every = product(*(range(1, each + 1) for each in sides))
    totals = Counter(throw(wanted, faces(*fallen)).total for fallen in every)
    assert wanted.added_to({0: 1}) == totals
    assert list(wanted.totals) == sorted(totals)
    assert wanted.count == len(sides)
