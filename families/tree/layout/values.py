"""What a layout is given, what it gives back, and its measures in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

CARD = 120  # The width of one person, with the space that keeps names apart.
RADIUS = 28  # Of a portrait.
ABOVE, BELOW = 56, 100  # What a card takes up, from the middle of its portrait.
GAP = 20  # Between those who are neither partners nor single siblings.
REACH = 8 * CARD  # The furthest that a line goes to a child who stands with another family.
MARGIN = 24
HEADING = 36


class Bond(StrEnum):
    MARRIED = "married"
    ENDED = "ended"
    UNMARRIED = "unmarried"


class Descent(StrEnum):
    BORN = "born"
    BASTARD = "bastard"
    TRUE = "true"  # From a parent whom only the Narrator knows.
    WARD = "ward"

    @property
    def is_believed(self) -> bool:
        return self in (Descent.BORN, Descent.BASTARD)


@dataclass(frozen=True)
class Couple:
    first: int
    second: int
    bond: Bond


@dataclass(frozen=True)
class Link:
    """To a child from one person, or from a couple."""

    child: int
    parents: frozenset[int]
    descent: Descent = Descent.BORN


@dataclass(frozen=True)
class Family:
    """People are numbered in order of birth."""

    people: Sequence[int]  # The most central first: a couple stands with that one's parents.
    couples: Sequence[Couple] = ()  # The earliest first, and each pair once.
    links: Sequence[Link] = ()


@dataclass(frozen=True)
class Card:
    person: int
    x: int  # The middle of the portrait.
    y: int
    is_repeat: bool = False


@dataclass(frozen=True)
class Line:
    kind: Bond | Descent
    path: str


@dataclass(frozen=True)
class Knot:
    """The mark between two partners."""

    bond: Bond
    x: int
    y: int


@dataclass(frozen=True)
class Chart:
    """People whom lines join, or all those who have no line. It is measured from its corner."""

    width: int
    height: int
    cards: Sequence[Card]
    lines: Sequence[Sequence[Line]] = ()  # Each group passes over the groups before it.
    knots: Sequence[Knot] = ()
    left: int = 0
    top: int = 0


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    charts: Sequence[Chart]
