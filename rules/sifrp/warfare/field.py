"""A battle at one moment, as plain values. An order takes one `Field` and gives the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from rules.sifrp.houses.estate import Unit
from rules.sifrp.houses.units import Profile, profile
from rules.sifrp.rulebook import Rulebook

YARDS_A_SQUARE = 10


class Square(NamedTuple):
    """From the top left, at 0."""

    x: int
    y: int


class Facing(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3


class State(StrEnum):
    """The slugs of the survivors' table."""

    UNDAMAGED = "undamaged"
    DAMAGED = "damaged"
    DISORGANIZED = "disorganized"
    ROUTED = "routed"
    DESTROYED = "destroyed"


@dataclass(frozen=True)
class Order:
    """What a leader tells a unit to do. Units are named by their keys."""

    slug: str
    unit: str
    targets: tuple[str, ...] = ()
    square: Square | None = None
    partner: str = ""  # The second unit, in an order that takes two.
    option: str = ""  # A formation, a direction, or the order that Ready holds.
    event: str = ""  # What Ready waits for. With none, it waits for a foe to come in reach.
    difficulty: int | None = None  # Of a wall, if the Narrator names one.
    # With no grid, the group says how the target stands.
    yards: int | None = None  # 0 is touching. With none, the unit uses its better arm.
    arc: str = "front"  # Or "flank" or "rear": where the attack strikes.
    is_surrounded: bool = False
    is_sheltered: bool = False  # Behind a Shield Wall.

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


@dataclass(frozen=True)
class Troops:
    """A unit in a battle."""

    key: str
    name: str
    side: str  # Its host's key.
    unit: Unit
    is_at_home: bool = False
    square: Square | None = None  # With no grid, or before it is placed, it has none.
    stands_in: tuple[str, ...] = ()  # With no grid: its terrain, as the Narrator says.
    facing: Facing = Facing.NORTH
    formation: str = "battle"
    state: State = State.UNDAMAGED
    damage: int = 0
    times_disorganized: int = 0
    has_left: bool = False  # By retreat, flight, surrender or Reform.
    is_hidden: bool = False
    is_closed: bool = False  # Players may not see its numbers.
    has_character: bool = False  # Attached.
    has_commander: bool = False  # Its side falls back to it.
    standing: Order | None = None
    orders_this_round: int = 0
    effects: Mapping[str, int] = field(default_factory=dict)  # What earlier orders left on it.
    equipment: frozenset[str] = frozenset()  # For a siege.

    def __str__(self) -> str:
        return self.name

    @cached_property
    def profile(self) -> Profile:
        return profile(self.unit)

    @property
    def is_on_the_field(self) -> bool:
        return self.state != State.DESTROYED and not self.has_left

    def is_of_type(self, *slugs: str) -> bool:
        return any(each.slug in slugs for each in self.unit.types)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


@dataclass(frozen=True)
class Ground:
    width: int = 24
    height: int = 16
    terrain: Mapping[Square, tuple[str, ...]] = field(default_factory=dict)  # The rest is plain.
    sapped: Mapping[Square, int] = field(default_factory=dict)  # What a fortification has lost.


@dataclass(frozen=True)
class Options:
    """The rules that a campaign may switch on."""

    facing: bool = False
    formations: bool = False
    siege: bool = False


@dataclass(frozen=True)
class Field:
    book: Rulebook
    units: Mapping[str, Troops]
    ground: Ground | None = None  # With the grid off, the group says what is in reach.
    light: str = ""
    weather: str = ""
    options: Options = Options()
    round: int = 1

    def with_units(self, *changed: Troops) -> Self:
        return replace(self, units={**self.units, **{each.key: each for each in changed}})
