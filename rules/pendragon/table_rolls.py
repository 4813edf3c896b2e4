"""Dice thrown for a table, in the builder or in winter."""

from dataclasses import dataclass

from dice.core.d20 import D20, SIDES, Rolled
from dice.core.plain import Sum, Thrown, throw
from dice.core.source import Dice


@dataclass(frozen=True)
class TableRoll:
    """One throw, and what comes of it."""

    name: str
    thrown: Thrown
    outcome: str
    moves: str = ""  # The key of the statistic that it changes.


def roll_against(test: D20, dice: Dice) -> tuple[Rolled, TableRoll]:
    """A d20 against a value, and its line among a step's other throws."""
    thrown = throw(Sum(((1, SIDES),)), dice)
    rolled = Rolled(test, thrown.total)
    return rolled, TableRoll(f"{test.name} ({test.value})", thrown, rolled.grade)
