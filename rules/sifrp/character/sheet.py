"""A character, as the rules see one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property

from rules.names import fold
from rules.sifrp.catalog.beasts import ABILITIES, Beast
from rules.sifrp.catalog.goods import Armor, Gear, Good, Weapon
from rules.sifrp.catalog.people import Age
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.ranks import TONGUE, free_rank
from rules.sifrp.rulebook import Rulebook

HIGHEST_RANK = 10  # No waiver goes past it: the book's own tables end here.
MOUNTED = "mounted"  # As a state, it is for a horse that the sheet does not list.


def is_common_tongue(name: str) -> bool:
    return fold(name).removeprefix("the") in ("commontongue", "common")


class Origin(StrEnum):
    CREATION = auto()
    PLAY = auto()
    IMPOSED = auto()  # By the Narrator. It gives no Destiny and counts toward no limit.


class Place(StrEnum):
    READY = auto()  # In hand, worn, or ridden.
    CARRIED = auto()
    STORED = auto()  # Adds no Bulk.


@dataclass(frozen=True)
class Held:
    quality: Quality
    choice: str = ""  # A slug where the catalog has one, else the words themselves.
    origin: Origin = Origin.CREATION
    key: str = ""
    penalties_removed: bool = False  # Of a drawback, by burning Destiny.


@dataclass(frozen=True)
class Possession:
    name: str
    good: Good | None = None  # Loot that no catalog lists has none.
    make: str = "common"
    place: Place = Place.CARRIED
    quantity: int = 1
    key: str = ""
    # Of a horse: its harm, or else the sheet that it has as an Animal Cohort.
    damage: int = 0
    injuries: int = 0
    wounds: int = 0
    animal: "Sheet | None" = None
    is_out_of_play: bool = False  # That animal is retired or archived.
    # Of barding, which has no `good` since its owner cannot wear it.
    barding: Armor | None = None
    worn_by: str = ""  # The horse's key.

    @property
    def rides_as(self) -> str:
        return self.good.rides_as if isinstance(self.good, Gear) else ""

    @property
    def is_horse(self) -> bool:
        return bool(self.rides_as or self.animal)


@dataclass(frozen=True)
class Adjustment:
    """The Narrator's change to a number. It stays, whatever the number is built from."""

    number: str
    amount: int
    reason: str


@dataclass(frozen=True)
class Sheet:
    book: Rulebook
    age: Age  # At creation, which sets the budgets and the required drawbacks.
    name: str = ""
    sex: str = ""
    at_creation: bool = False
    # Abilities and specialties by slug. What is absent has its free rank.
    ranks: Mapping[str, int] = field(default_factory=dict)
    # Besides the Common Tongue, which is the ability Language.
    languages: Mapping[str, int] = field(default_factory=dict)
    qualities: tuple[Held, ...] = ()
    possessions: tuple[Possession, ...] = ()
    conditions: Mapping[str, int] = field(default_factory=dict)
    states: frozenset[str] = frozenset()
    state_counts: Mapping[str, int] = field(default_factory=dict)  # For those that carry a number.
    is_open: bool = True  # If not, its numbers must not show in others' rolls against it.
    adjustments: tuple[Adjustment, ...] = ()
    used: frozenset[str] = frozenset()  # Counted uses that have not come back yet.
    destiny: int = 0  # Free points.
    glory: int = 0
    intrigue_dice: int = 0  # Bought with the house's Influence, and not yet rolled.
    damage: int = 0  # Taken from Health.
    influence: int = 0  # Taken from Composure.
    # What play has changed, which a reopened draft keeps apart from creation's budgets.
    advances: Mapping[str, int] = field(default_factory=dict)  # Included in the ranks.
    bought_off: tuple[Held, ...] = ()  # Drawbacks from creation.
    destiny_from_play: int = 0  # Points gained, less those invested, spent or lost.
    beast: Beast | None = None  # What it is, if it is no person.
    aged_to: Age | None = None  # The band that the Narrator has applied since creation.

    def __hash__(self) -> int:
        """Of what changes most, as the mappings have no hash. Equality compares every field."""
        levels = frozenset([*self.ranks.items(), *self.conditions.items()])
        counts = (self.damage, self.influence, self.destiny, self.glory)
        return hash((self.book, self.name, self.qualities, self.states, levels, counts))

    @property
    def present_age(self) -> Age:
        return self.aged_to or self.age

    def rank(self, key: str) -> int:
        if key.startswith(TONGUE):
            return self.languages.get(key.removeprefix(TONGUE), 0)
        return self.ranks[key] if key in self.ranks else free_rank(key)

    def has(self, test: str) -> bool:
        """A person has every ability and specialty, and a beast only some."""
        return not self.beast or test.partition(".")[0] in ABILITIES

    def raised(self, by: Mapping[str, int]) -> "Sheet":
        ranks, languages = dict(self.ranks), dict(self.languages)
        for key, amount in by.items():
            among = languages if key.startswith(TONGUE) else ranks
            among[key.removeprefix(TONGUE)] = self.rank(key) + amount
        return replace(self, ranks=ranks, languages={name: n for name, n in languages.items() if n})

    @cached_property
    def starting(self) -> "Sheet":
        """The ranks and qualities that creation answers for."""
        chosen = (held for held in self.qualities if held.origin == Origin.CREATION)
        unraised = self.raised({key: -amount for key, amount in self.advances.items()})
        return replace(unraised, qualities=(*chosen, *self.bought_off), advances={}, bought_off=())

    @property
    def strongest_first(self) -> list[str]:
        """The abilities."""
        return sorted(self.book.abilities, key=self.rank, reverse=True)

    def choices(self, quality: str) -> list[str]:
        """One for each time that the quality is held."""
        return [held.choice for held in self.qualities if held.quality.slug == quality]

    def has_station(self, station: str) -> bool:
        return any(held.quality.station == station for held in self.qualities)

    @cached_property
    def benefits(self) -> list[Held]:
        return [held for held in self.qualities if not held.quality.is_drawback]

    @cached_property
    def drawbacks(self) -> list[Held]:
        return [held for held in self.qualities if held.quality.is_drawback]

    @cached_property
    def armor(self) -> Armor | None:
        worn = (each.good for each in self.possessions if each.place == Place.READY)
        return next((good for good in worn if isinstance(good, Armor)), None)

    @cached_property
    def weapons(self) -> list[Possession]:
        """Those carried, in hand or not."""
        with_them = (each for each in self.possessions if each.place != Place.STORED)
        return [each for each in with_them if isinstance(each.good, Weapon)]

    @cached_property
    def in_hand(self) -> list[Possession]:
        return [each for each in self.weapons if each.place == Place.READY]

    @cached_property
    def ridden(self) -> Possession | None:
        ready = (each for each in self.possessions if each.place == Place.READY)
        return next((each for each in ready if each.is_horse), None)

    @property
    def is_mounted(self) -> bool:
        return bool(self.ridden) or MOUNTED in self.states
