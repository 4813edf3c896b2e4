"""What comes of an order, one thing at a time, for the log and for whatever lies off the field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.words import listed
from dice.core.tests import Line, Result
from rules.sifrp.warfare.field import Field, Square, State


@dataclass(frozen=True)
class Happening:
    unit: str

    @property
    def units(self) -> tuple[str, ...]:
        """Every unit that it names."""
        return (self.unit,)

    def words(self, field: Field) -> str:
        return f"{field.units[self.unit]} {self.predicate(field)}"

    def predicate(self, field: Field) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Noted(Happening):
    text: str  # Follows the unit's name, and names no other unit.

    def predicate(self, field: Field) -> str:
        return self.text


@dataclass(frozen=True)
class Revealed(Happening):
    def predicate(self, field: Field) -> str:
        return "comes out of hiding"


@dataclass(frozen=True)
class Rolled(Happening):
    verb: str  # "charges"; the target's name follows.
    result: Result
    target: str = ""
    damage: int | None = None  # After armor. None for a miss, or a test that deals none.
    damage_lines: tuple[Line, ...] = ()
    difficulty_lines: tuple[Line, ...] = ()

    @property
    def units(self) -> tuple[str, ...]:
        return (self.unit, self.target) if self.target else (self.unit,)

    def predicate(self, field: Field) -> str:
        return f"{self.verb} {field.units[self.target]}" if self.target else self.verb


@dataclass(frozen=True)
class Moved(Happening):
    verb: str
    yards: int  # With no grid, the most that it may go.
    start: Square | None = None
    end: Square | None = None

    def predicate(self, field: Field) -> str:
        return f"{self.verb} {'' if self.end else 'up to '}{self.yards} yards"


@dataclass(frozen=True)
class Harmed(Happening):
    damage: int  # 0 where a failed order has broken it.
    before: State
    after: State
    health: int
    to_character: int  # What an attached character takes, past armor.

    def predicate(self, field: Field) -> str:
        state = f"is {self.after.title()}"
        if not self.damage:
            return state
        left = f"has {self.health} Health left" if self.after == State.DAMAGED else state
        return f"takes {self.damage} damage and {left}"


@dataclass(frozen=True)
class Recovered(Happening):
    before: State
    after: State
    health: int

    def predicate(self, field: Field) -> str:
        if self.before == State.ROUTED:
            return "rallies, and is Disorganized"
        how = "re-organizes" if self.before == State.DISORGANIZED else "recovers"
        return f"{how}, and has {self.health} Health"


@dataclass(frozen=True)
class Left(Happening):
    how: str  # "surrenders"

    def predicate(self, field: Field) -> str:
        return self.how


@dataclass(frozen=True)
class Burned(Happening):
    losses: Mapping[str, int]  # By resource, for the house whose land it is.

    def predicate(self, field: Field) -> str:
        lost = (f"{amount} {field.book.resources[slug]}" for slug, amount in self.losses.items())
        return f"lays waste the land, which loses {listed(lost)}"


@dataclass(frozen=True)
class Sapped(Happening):
    amount: int
    square: Square | None = None

    def predicate(self, field: Field) -> str:
        return f"undermines the fortification, which loses {self.amount} Defense"


class Played(NamedTuple):
    field: Field
    happenings: tuple[Happening, ...]
