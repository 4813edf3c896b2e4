"""The games that a campaign can be for. The apps above register them."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Game:
    name: str
    first_year: int
    date: Callable[[int], str]  # Of a month, counted from the start of year 0.
    quick_rolls: tuple[str, ...]  # For the dice tray.
    has_pools: bool = True  # Whether the tray rolls tests against a difficulty, or only sums.


GAMES: dict[str, Game] = {}
