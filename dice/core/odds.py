"""Exact chances, re-rolls included.

Re-rolls touch only 1s and 6s, so however they fall, a die that ends on 2 to 5 is equally likely
to show each of those. It is enough to count the ways to end with so many 6s and so many middling
dice. That is what makes this quick enough to redo at each tick of a box; general dice libraries
need a mixed pool for each number of 1s.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import comb

from dice.core.outcomes import Outcome, judge
from dice.core.pools import Pool


def totals(pool: Pool) -> Mapping[int, Fraction]:
    """The chance of each result. A pool that keeps no die always gives 0."""
    if not pool.kept:
        return {0: Fraction(1)}
    allowance = min(pool.reroll_ones, pool.rolled)
    sums = _sums(pool.rolled, pool.kept, allowance, pool.reroll_sixes)
    return {total + pool.modifier: chance for total, chance in sums.items()}


@lru_cache(maxsize=1024)
def outcomes(pool: Pool, difficulty: int, free_degrees: int = 0) -> Mapping[Outcome, Fraction]:
    chances: dict[Outcome, Fraction] = {}
    for total, chance in totals(pool).items():
        outcome = judge(total, difficulty).shifted(free_degrees)
        chances[outcome] = chances.get(outcome, Fraction(0)) + chance
    return chances


@lru_cache(maxsize=1024)
def _sums(rolled: int, kept: int, allowance: int, reroll_sixes: bool) -> Mapping[int, Fraction]:
    sums: Counter[int] = Counter()
    for (sixes, middling), ways in _endings(rolled, allowance, reroll_sixes).items():
        kept_sixes = min(sixes, kept)
        kept_middling = min(middling, kept - kept_sixes)
        sure = 6 * kept_sixes + (kept - kept_sixes - kept_middling)
        for total, faces in _best(middling, kept_middling, 5).items():
            sums[sure + total] += ways * faces * 4 ** (rolled - middling)
    every_way = sums.total()
    return {total: Fraction(ways, every_way) for total, ways in sorted(sums.items())}


def _endings(rolled: int, allowance: int, reroll_sixes: bool) -> Counter[tuple[int, int]]:
    """The relative ways to end with each number of 6s and of middling dice."""
    endings: Counter[tuple[int, int]] = Counter()
    for ones, middling, sixes, ways in _throws(rolled):
        kept_sixes = 0 if reroll_sixes else sixes
        again = min(ones, allowance) + sixes - kept_sixes
        for _, more_middling, more_sixes, more_ways in _throws(again):
            # Dice that stand count as thrown again too, so that every ending has one scale.
            weight = ways * more_ways * 6 ** (rolled - again)
            endings[kept_sixes + more_sixes, middling + more_middling] += weight
    return endings


def _throws(dice: int) -> Iterator[tuple[int, int, int, int]]:
    """Each split of a throw into 1s, middling dice and 6s, with its ways."""
    for ones in range(dice + 1):
        for sixes in range(dice - ones + 1):
            middling = dice - ones - sixes
            yield ones, middling, sixes, comb(dice, ones) * comb(dice - ones, sixes) * 4**middling


@cache
def _best(dice: int, kept: int, top: int) -> Mapping[int, int]:
    """The ways to each sum of the best `kept` dice, where each shows from 2 to `top`."""
    if top == 2 or not kept:
        return {2 * kept: (top - 1) ** dice}
    sums: Counter[int] = Counter()
    for showing_top in range(dice + 1):
        taken = min(showing_top, kept)
        for total, ways in _best(dice - showing_top, kept - taken, top - 1).items():
            sums[total + taken * top] += ways * comb(dice, showing_top)
    return sums
