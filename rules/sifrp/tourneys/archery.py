"""Archery: everyone shoots once a round, a miss is out, and the target moves back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from dice.core.tests import Result
from rules.sifrp.rulebook import Rulebook

K = TypeVar("K")

TEST = "marksmanship.bows"
HARDEST = 40  # As far as a called roll goes.


@dataclass(frozen=True)
class RoundResult(Generic[K]):
    staying: list[K]
    all_missed: bool
    next_difficulty: int


def first_difficulty(book: Rulebook) -> int:
    return min(book.figure("archery-difficulty"), HARDEST)


def judge(book: Rulebook, difficulty: int, shots: Mapping[K, Result]) -> RoundResult[K]:
    """If all miss, the best result wins, and those who tie for it shoot again from there."""
    if hits := [who for who, shot in shots.items() if shot.degrees]:
        return RoundResult(hits, False, min(difficulty + book.figure("archery-step"), HARDEST))
    best = max((shot.total for shot in shots.values()), default=0)
    return RoundResult([who for who, shot in shots.items() if shot.total == best], True, difficulty)
