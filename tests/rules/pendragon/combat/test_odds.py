from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from rules.pendragon.combat.exchange import resolve
from rules.pendragon.combat.fighters import Worn
from rules.pendragon.combat.odds import odds
from tests.rules.pendragon.combat.fighters import CHARGER, ROMANTIC, declare, saxon, young

SAXON = declare(saxon(), "axe", "K")


def test_sword_fifteen_against_axe_fourteen():
    """K's 1 to 14 each beat 6 failures and the lower successes, and his critical beats 19."""
    found = odds(declare(young(), "sword", "Saxon"), SAXON)
    assert found.hits == Fraction(14 * 6 + sum(range(14)) + 19, 400)
    assert found.is_hit == Fraction(13 * 5 + sum(range(13)) + 19, 400)
    assert (found.critical, found.fumbles) == (Fraction(19, 400), Fraction(1, 20))
    assert found.neither == Fraction(5 * 6 + 13 + 1, 400)


def test_a_feint_must_first_succeed():
    plain = odds(declare(young(), "sword", "Saxon"), SAXON)
    feint = odds(declare(young(armor=Worn(4, -5)), "sword", "Saxon", tactic="feint"), SAXON)
    assert (feint.hits, feint.is_hit) == (plain.hits * Fraction(6, 20), plain.is_hit)


def test_a_berserkers_chance_says_what_it_assumes():
    found = odds(declare(young(), "sword", "Saxon", tactic="berserk"), SAXON)
    assert (found.hits, found.critical, found.is_hit) == (1, Fraction(6, 20), Fraction(14, 20))
    assert "still stand" in found.note


def test_the_romantic_re_roll_is_a_second_try():
    lover = young(skills={"bow": 5}, base=ROMANTIC)
    inspired = replace(lover.sheet.inspiration, skill="skill:bow")
    lover = replace(lover, sheet=replace(lover.sheet, inspiration=inspired))
    target = declare(saxon(), "axe", tactic="busy")
    assert odds(declare(lover, "bow", "Saxon", rerolls=True), target).hits == Fraction(3, 4)


@pytest.mark.parametrize(
    "mine",
    [
        declare(young(horse=CHARGER), "lance", "Saxon", tactic="charge"),
        declare(young(), "sword", "Saxon", tactic="defensive"),
        declare(young(), "sword", "Saxon", tactic="evade"),
        declare(young(skills={"flail": 12}), "flail", "Saxon"),
        declare(young(skills={"bow": 12}), "bow", "Saxon"),
    ],
    ids=lambda each: f"{each.weapon.slug}-{each.tactic.slug}",
)
def test_the_odds_are_what_every_pair_of_faces_comes_to(mine):
    counts = Counter()
    for pair in product(range(1, 21), repeat=2):
        first = iter(pair)
        fates = resolve([mine, SAXON], lambda sides, first=first: next(first, 1)).fates
        counts.update(
            hits=len(fates["K"].hit), is_hit=len(fates["Saxon"].hit), evades=fates["K"].has_evaded
        )
    found = odds(mine, SAXON)
    assert {name: getattr(found, name) * 400 for name in counts} == counts
