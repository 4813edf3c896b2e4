"""Drawing lots."""

from collections.abc import Sequence
from typing import TypeVar

from dice.core.source import Dice

T = TypeVar("T")


def shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    """Each die picks one of those that are left."""
    hat = list(things)
    return [hat.pop(dice(len(hat)) - 1) for _ in things]
