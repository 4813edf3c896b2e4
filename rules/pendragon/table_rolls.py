"""Dice thrown for a table, in the builder or in winter."""

from dataclasses import dataclass

from dice.core.d20 import D20, SIDES, Rolled
from dice.core.plain import Sum, Thrown, throw
from dice.core.source import Dice

ONE_D20, ONE_D6 = Sum(((1, SIDES),)), Sum(((1, 6),))


@dataclass(frozen=True)
class TableRoll:
    """One throw, and what comes of it."""

    name: str
    thrown: Thrown
    outcome: str
    moves: str = ""  # The key of the statistic that it changes.


def roll_against(test: D20, dice: Dice) -> tuple[Rolled, TableRoll]:
    """A d20 against a value, and its line among a step's other throws."""
    thrown = throw(ONE_D20, dice)
    rolled = Rolled(test, thrown.total)
    return rolled, TableRoll(f"{test.name} ({test.value})", thrown, rolled.grade)
