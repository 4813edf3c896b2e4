"""Weapons, armor and gear."""

from typing import ClassVar

from rules.entries import Entry, Frozen
from rules.sifrp.catalog.effects import Affecting
from rules.sifrp.economy.money import Price


class Trait(Affecting):
    """A weapon's quality. Called a trait here, since benefits and drawbacks are qualities too."""

    levels: bool | tuple[str, ...] = False  # Whether it takes a number, or each level's name.

    def label(self, level: int) -> str:
        if isinstance(self.levels, tuple):
            return f"{self.name} ({self.levels[min(level, len(self.levels) - 1)]})"
        return f"{self.name} {level}" if self.levels else self.name


class Make(Affecting):
    price: int | None = None  # Times the list price. With none, no shop has it.


class Good(Entry):
    kind: ClassVar[str]

    price: Price | None = None  # With none, it costs nothing.
    price_to: Price | None = None  # The top of a range.
    rare: bool = False
    free: bool = False  # Every character starts with one.

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.slug}"


class Attack(Frozen):
    """One way to use a weapon: a spear is thrust or thrown."""

    specialty: str
    training: int = 0
    reach: int = 1
    damage: str = ""  # The ability whose rank it deals. A net has none.
    plus: int = 0
    traits: dict[str, int] = {}


class Weapon(Good):
    kind = "weapons"

    attacks: tuple[Attack, ...]
    innate: bool = False  # Always to hand, and never owned.


class Armor(Good):
    kind = "armor"

    rating: int
    penalty: int
    bulk: int
    is_clothing: bool = False  # So it is not made as barding.


class Gear(Good):
    kind = "gear"

    group: str
    rides_as: str = ""  # For a mount: the beast whose numbers it has.
