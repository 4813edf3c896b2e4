"""Defending against a raid: its size, and what the defenders' numbers do to each side's Battle."""

from collections.abc import Mapping
from fractions import Fraction

from dice.core.plain import Sum, Thrown, throw
from dice.core.source import Dice
from rules.pendragon.battle.tables import RaidSize, Strength, Tables, row_for


def roll_size(tables: Tables, dice: Dice) -> tuple[Thrown, RaidSize]:
    thrown = throw(Sum(((1, 6),)), dice)
    return thrown, row_for(thrown.total, tables.raids.values())


def in_knights(tables: Tables, defenders: Mapping[str, int]) -> Fraction:
    """`defenders` has the numbers of knights, kin and levy."""
    worth = (Fraction(count, tables.defenders[kind].divisor) for kind, count in defenders.items())
    return sum(worth, Fraction())


def strength(tables: Tables, size: RaidSize, defenders: Mapping[str, int]) -> Strength | None:
    """A penalty is for being under its row's share, and a bonus for being over it."""
    percent = 100 * in_knights(tables, defenders) / size.knights
    rows = (
        each
        for each in tables.defense.values()
        if (percent < each.percent if each.modifier < 0 else percent > each.percent)
    )
    return max(rows, key=lambda each: abs(each.modifier), default=None)
