"""The battle tables, with each row's numbers under their names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from rules.pendragon.rulebook import Rulebook


@dataclass(frozen=True)
class Named:
    slug: str
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Modifier(Named):
    modifier: int


@dataclass(frozen=True)
class Multiplier(Named):
    percent: int


@dataclass(frozen=True)
class Divisor(Named):
    divisor: int


@dataclass(frozen=True)
class Ranged(Named):
    least: int  # The lowest total of the dice that gives this row.


@dataclass(frozen=True)
class Size(Named):
    glory: int


@dataclass(frozen=True)
class Strength(Modifier, Multiplier):
    pass


@dataclass(frozen=True)
class BattleEvent(Modifier, Ranged):
    pass


@dataclass(frozen=True)
class Retreat(Modifier):
    face: int


@dataclass(frozen=True)
class LeaderResult(Modifier):
    may_charge: int
    may_withdraw: int


@dataclass(frozen=True)
class FollowersFate(Named):
    dead: int
    wounded: int
    captured: int
    men_per_captive: int
    retreats: int
    routs: int


@dataclass(frozen=True)
class Outcome(Multiplier, Ranged):
    pass


@dataclass(frozen=True)
class RaidSize(Size, Modifier, Ranged):
    events: int
    knights: int


@dataclass(frozen=True)
class Tables:
    sizes: Mapping[str, Size]
    odds: Mapping[str, Strength]
    ground: Mapping[str, Modifier]
    commanders: Mapping[str, Modifier]
    events: Mapping[str, BattleEvent]
    retreats: Mapping[str, Retreat]
    leader: Mapping[str, LeaderResult]
    followers: Mapping[str, FollowersFate]
    outcomes: Mapping[str, Outcome]
    deeds: Mapping[str, Multiplier]
    command: Mapping[str, Divisor]
    raids: Mapping[str, RaidSize]
    defenders: Mapping[str, Divisor]
    defense: Mapping[str, Strength]


N = TypeVar("N", bound=Named)
R = TypeVar("R", bound=Ranged)


@lru_cache(maxsize=32)
def tables_of(book: Rulebook) -> Tables:
    def read(slug: str, shape: type[N]) -> dict[str, N]:
        table = book.battle_tables[slug]
        keys = [each.key for each in table.columns]
        return {
            row.slug: shape(row.slug, row.name, **dict(zip(keys, row.numbers, strict=True)))
            for row in table.rows
        }

    return Tables(
        read("sizes", Size),
        read("odds", Strength),
        read("ground", Modifier),
        read("commanders", Modifier),
        read("events", BattleEvent),
        read("retreats", Retreat),
        read("leader", LeaderResult),
        read("followers", FollowersFate),
        read("outcomes", Outcome),
        read("deeds", Multiplier),
        read("command", Divisor),
        read("raids", RaidSize),
        read("defenders", Divisor),
        read("defense", Strength),
    )


def row_for(total: int, rows: Iterable[R]) -> R:
    """Every total has one, whatever the Narrator has typed: below them all, it is the lowest."""
    lowest, *others = sorted(rows, key=lambda each: each.least)
    return [lowest, *(each for each in others if each.least <= total)][-1]
