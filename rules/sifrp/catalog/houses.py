"""The tables that describe a noble house."""

from typing import Literal

from rules.entries import Entry, Frozen, Rolled
from rules.sifrp.catalog.holdings import Buildable

Custom = Literal["sons-first", "birth-order"]  # Of succession.


class Band(Frozen):
    """A stretch of a resource's scores, from `least` up to the next band."""

    least: int
    means: str
    fortunes: int | None = None  # The modifier to House Fortunes.
    status: int | None = None  # The highest Status in the house.


class Resource(Entry):
    bands: tuple[Band, ...]

    def band(self, score: int) -> Band:
        return next(band for band in reversed(self.bands) if band.least <= score)


class Realm(Rolled):
    liege: str
    bastard_name: str = ""
    succession: Custom = "sons-first"
    modifiers: dict[str, int]
    terrains: tuple[str, ...]
    features: tuple[str, ...]

    def allows(self, holding: Buildable) -> bool:
        if holding.anywhere:
            return True
        if holding.kind == "domain":
            return holding.slug in self.terrains
        return holding.kind != "feature" or holding.group in self.features


class Era(Rolled):
    """When a house was founded."""

    events: str  # The dice for how many its history has.


class HistoricalEvent(Rolled):
    """An event in a house's history."""

    changes: dict[str, str] = {}  # The dice for each resource that it moves.
    picked: tuple[str, ...] = ()  # The dice for resources that the players pick, all different.


class Fortune(Entry):
    """The lowest total in the table stands for all below it, and the highest for all above."""

    totals: tuple[int, ...]
    sign: Literal[-1, 1]
    one: int  # The most that it moves one resource,
    two: int = 0  # or each of two.
