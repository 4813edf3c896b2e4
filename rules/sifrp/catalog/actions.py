"""The tables behind a house's action for the month."""

from typing import Literal

from rules.entries import Entry


class Exchange(Entry):
    """What the resource of the same slug converts into, and the points given for each received."""

    into: tuple[str, ...] = ()
    standard: int = 1
    rushed: int = 1


class TournamentSize(Entry):
    wealth: int
    influence: str  # Dice.


class Contest(Entry):
    """One of the usual events of a tournament."""


class BattleOutcome(Entry):
    """How a unit came out of a battle: a column of the survivors' table."""

    steps: tuple[int | Literal["destroyed"], ...]  # Of training, for each roll from 0 or less.
