"""Exact chances, against known answers and against the roller itself."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dice.core import odds
from dice.core.outcomes import Outcome
from dice.core.pools import EVERY, Pool, roll
from dice.core.tests import Test


def enumerated(pool):
    """The chance of each total, from rolling the pool on every run of faces that it can ask for."""
    chances, runs = Counter(), [()]
    while runs:
        run = runs.pop()
        left = list(run)
        try:
            total = roll(pool, lambda sides, left=left: left.pop(0)).total
        except IndexError:  # It wants another die.
            runs += [(*run, face) for face in range(1, 7)]
        else:
            chances[total] += Fraction(1, 6 ** len(run))
    return dict(chances)


@pytest.mark.parametrize(
    ("pool", "chance"),
    [
        (Pool(2), Fraction(10, 36)),
        (Pool(3, 2), Fraction(3727, 3888)),
        (Pool(3, 2, 1), Fraction(2089, 2592)),
        (Pool(3, reroll_ones=1), Fraction(125, 144)),
        (Pool(1, 5), 0),
        (Pool(2, modifier=7), 1),
    ],
    ids=str,
)
def test_the_chance_of_9_or_more(pool, chance):
    assert Test("", pool).success(9) == chance


def test_the_chance_when_one_1_and_every_6_are_rolled_again():
    chance = Test("", Pool(2, 2, reroll_ones=1, reroll_sixes=True)).success(9)
    assert round(chance, 4) == Fraction(5835, 10_000)


def test_with_no_die_kept_even_an_automatic_test_cannot_succeed():
    assert Test("", Pool(2, penalty_dice=2)).success(0) == 0


def test_each_outcome_has_its_chance_with_free_degrees_counted():
    assert Test("", Pool(2), free_degrees=1).chances(7) == {
        Outcome(0, critical=True): Fraction(1, 36),
        Outcome(0): Fraction(14, 36),
        Outcome(2): Fraction(20, 36),
        Outcome(3): Fraction(1, 36),
    }


@st.composite
def small_pools(draw):
    test_dice = draw(st.integers(1, 3))
    return Pool(
        test_dice,
        draw(st.integers(0, 3 - test_dice)),
        draw(st.integers(0, test_dice)),
        draw(st.integers(-3, 3)),
        draw(st.sampled_from([0, 1, 2, EVERY])),
        draw(st.booleans()),
    )


@given(small_pools())
@example(Pool(3, 2, 1))
@example(Pool(2, 2, reroll_ones=2))
@example(Pool(3, 1, 1, reroll_ones=1, reroll_sixes=True))
def test_the_odds_are_those_of_the_roller(pool):
    assert odds.totals(pool) == enumerated(pool)


def test_the_largest_pool_has_exact_odds():
    assert odds.totals(Pool(40))[240] == Fraction(1, 6**40)
    # A 6 survives only as the second face of a 1 or a 6.
    assert odds.totals(Pool(40, reroll_ones=EVERY, reroll_sixes=True))[240] == Fraction(1, 18**40)
