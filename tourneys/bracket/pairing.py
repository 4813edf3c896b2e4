"""Who meets whom in the first round."""

from collections.abc import Sequence
from typing import TypeVar

from dice.core.lots import shuffled
from dice.core.source import Dice

T = TypeVar("T")


def rounds_for(count: int) -> int:
    return (count - 1).bit_length()


def pairs(entrants: Sequence[T], dice: Dice) -> list[tuple[T, T | None]]:
    """By lot. The byes, which have no second, are spread evenly over the bracket."""
    drawn, order = shuffled(entrants, dice), [0]
    for _ in range(rounds_for(len(drawn))):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [
        (drawn[first], drawn[second] if second < len(drawn) else None)
        for first, second in zip(order[::2], order[1::2], strict=True)
    ]
