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
    usual_field: int  # How many entrants an event is usually filled to.
    attracting: int  # The difficulty of the Status (Tournaments) test that attracts famous knights.


class Contest(Entry):
    """One of the usual events of a tournament."""

    usual_field: int = 64  # At most, whatever the tournament's size.
    is_for_archers: bool = False


class BattleOutcome(Entry):
    """How a unit came out of a battle: a column of the survivors' table."""

    steps: tuple[int | Literal["destroyed"], ...]  # Of training, for each roll from 0 or less.
