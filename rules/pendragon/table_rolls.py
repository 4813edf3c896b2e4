"""Dice thrown for a table, in the builder or in winter."""

from dataclasses import dataclass

from dice.core.plain import Thrown


@dataclass(frozen=True)
class TableRoll:
    """One throw, and what comes of it."""

    name: str
    thrown: Thrown
    outcome: str
    moves: str = ""  # The key of the statistic that it changes.
