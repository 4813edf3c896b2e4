"""A knight or a lady, as the rules see one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from campaigns.text import fold
from rules.pendragon.catalog import Culture, FoeKind, Region, Religion, Role
from rules.pendragon.rulebook import Rulebook

PAIR = 20  # What two opposed traits add up to, until one passes it.
FAMOUS = 16
STARTING_AGE = 21
USUAL_ATTRIBUTE = 10
BEDRIDDEN = 3  # With any attribute this low.
LONGEST_FEATURE = 200
HIGHEST_VALUE = 199  # Of any statistic. Play can raise one past the 99 that can be typed.
LONGEST_TARGET = 60


class Affliction(StrEnum):
    DISHEARTENED = "disheartened"
    MELANCHOLY = "melancholy"
    MADDENED = "maddened"


@dataclass(frozen=True)
class Inspiration:
    passion: str
    is_critical: bool = False
    skill: str = ""  # Its key, once the player has chosen.


@dataclass(frozen=True)
class DirectedTrait:
    """Suspicious (Silchester) 6 adds 6 to a roll of Suspicious that concerns Silchester."""

    trait: str  # The slug of either side of a pair.
    target: str
    value: int

    @property
    def key(self) -> str:
        return f"{self.trait}:{fold(self.target)}"

    def name(self, book: Rulebook) -> str:
        return f"{book.sides[self.trait].name} ({self.target})"


@dataclass(frozen=True)
class AsFoe:
    """What an NPC keeps of the catalog's foe that it was made from."""

    name: str
    kind: FoeKind = "other"
    damage_dice: int = 0  # In place of those from SIZ and STR.
    worth: int = 0  # The Glory for beating it, if that does not follow from its skills.


@dataclass(frozen=True)
class Sheet:
    book: Rulebook
    name: str
    role: Role
    culture: Culture
    religion: Religion
    homeland: Region
    attributes: Mapping[str, int]
    # One signed number a pair: the left-hand trait, which may lie outside 0 to 20.
    traits: Mapping[str, int]
    skills: Mapping[str, int] = field(default_factory=dict)
    passions: Mapping[str, int] = field(default_factory=dict)  # By name, since any can be added.
    picks: tuple[str, ...] = ()  # Preferred ideals, for where two exclude each other.
    age: int = STARTING_AGE
    glory: int = 0
    inspiration: Inspiration | None = None
    affliction: str = ""
    directed_traits: tuple[DirectedTrait, ...] = ()
    as_foe: AsFoe | None = None
    has_passed_out: bool = False  # From a Major Wound.

    @property
    def is_a_knight(self) -> bool:
        return self.as_foe.kind == "knight" if self.as_foe else self.role.slug == "knight"

    @property
    def is_a_beast(self) -> bool:
        return bool(self.as_foe and self.as_foe.kind == "beast")

    def trait(self, slug: str) -> int:
        return max(self.signed_trait(slug), 0)

    def signed_trait(self, slug: str) -> int:
        """Below 0 by as much as its opposite is past 20."""
        side = self.book.sides[slug]
        left = self.traits.get(side.pair, PAIR // 2)
        return left if side.sign > 0 else PAIR - left

    def skill(self, slug: str) -> int:
        """A culture's specialty stands in for the skills that it replaces."""
        stand_ins = (
            value for each, value in self.skills.items() if slug in self.book.skills[each].replaces
        )
        return max([self.skills.get(slug, 0), *stand_ins])
