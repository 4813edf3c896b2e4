"""A melee's two teams: who rides with whom, who meets whom, and who leads."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from dice.core.lots import shuffled
from dice.core.source import Dice

T = TypeVar("T")

NAMES = ("Blues", "Reds")


def draw(everyone: Sequence[T], together: Collection[T], dice: Dice) -> tuple[list[T], list[T]]:
    """By lot, and as even as can be. Those `together` fill the first team first."""
    drawn, half = _by_lot(everyone, together, dice), (len(everyone) + 1) // 2
    return drawn[:half], drawn[half:]


def pairs(
    teams: tuple[Sequence[T], Sequence[T]], first: Collection[T], dice: Dice
) -> list[tuple[T, T]]:
    """By lot. The larger team's spare knights rest, and those who come `first` rest last."""
    blues, reds = (_by_lot(each, first, dice) for each in teams)
    fights = min(len(blues), len(reds))
    return list(zip(blues[:fights], shuffled(reds[:fights], dice), strict=True))


def leaders(wins: Mapping[T, int]) -> list[T]:
    """Of those still in. The judges choose among several."""
    return [each for each, count in wins.items() if count == max(wins.values())]


def _by_lot(knights: Sequence[T], first: Collection[T], dice: Dice) -> list[T]:
    return sorted(shuffled(knights, dice), key=lambda each: each not in first)
