"""The shapes of the Pendragon catalog's entries."""

from typing import Literal

from rules.entries import Entry, Frozen

FINAL_TOTAL = 63  # Of any culture's attributes, after its modifiers.

FoeKind = Literal["knight", "other", "beast"]


class Table(Entry):
    missing: str = ""  # What no source gave, and the Narrator may fill in.


class Figure(Entry):
    """A number that the rules use in passing, and the range that the Narrator may give it."""

    value: int
    least: int = 0
    most: int = 10_000
    is_option: bool = False  # 1 is yes, and 0 is no.


class Pair(Entry):
    """Two opposed traits, named by the left-hand one."""

    opposite: str


class Bonus(Frozen):
    hit_points: int = 0
    damage: int = 0
    damage_dice: int = 0
    healing_rate: int = 0
    move: int = 0
    armor: int = 0


class Piece(Frozen):
    """Of a starting kit."""

    kind: str = "gear"
    name: str
    note: str = ""
    quantity: int = 1
    number: int | None = None  # Protection, or a horse's dice of damage.
    counts_as: str = ""  # The slug of a weapon, an armor or a horse, if its name does not say.


class Role(Table):
    dice: dict[str, str]
    least: dict[str, int]  # How far a rolled attribute can be lowered.
    glory: int = 0
    glory_for: str
    kit: tuple[Piece, ...] = ()


class Culture(Table):
    attributes: dict[str, int] = {}
    attribute_total: int = 60  # Before its own modifiers.
    traits: dict[str, int] = {}
    valorous: int = 5
    passions: dict[str, int] = {}
    # No rule: the generator picks among these when the player names no religion.
    usual_religions: tuple[str, ...] = ("british-christian", "roman-christian", "british-pagan")


class Religion(Table):
    virtues: tuple[str, ...]
    bonus: Bonus = Bonus()


class Region(Table):
    traits: dict[str, int] = {}
    passion: str = ""
    is_usual: bool = False  # Any other needs the Narrator's approval.


class Ideal(Entry):
    needs: int  # Its traits' sum; for the religious ideal, each virtue's value.
    plays: str = ""  # A line for a new player.
    traits: tuple[str, ...] = ()
    of_religion: bool = False
    replaces_lowest: str = ""
    or_passions: tuple[str, ...] = ()
    role: str = ""
    bonus: Bonus = Bonus()
    excludes: str = ""

    def is_open_to(self, role: Role) -> bool:
        return self.role in ("", role.slug)


class Skill(Entry):
    is_combat: bool = False
    is_melee: bool = False
    suits_a_lady: bool = False  # A combat skill that a Lady may still set to 15.
    is_unknightly: bool = False  # A Knight cannot raise it at creation.
    replaces: tuple[str, ...] = ()
    is_for_beasts: bool = False

    @property
    def is_common(self) -> bool:
        """Any other is only for those who start with it."""
        return not (self.replaces or self.is_for_beasts)


class SkillList(Table):
    skills: dict[str, int]


class Passion(Entry):
    start: int


class Archetype(Entry):
    """The generator's priorities for one kind of knight or lady. The most wanted come first."""

    role: str
    ideals: tuple[str, ...]
    attributes: dict[str, int]
    traits: tuple[str, ...]
    skills: tuple[str, ...]
    passions: tuple[str, ...]


class FeatureKind(Entry):
    """Distinctive features for the generator, by APP."""

    high: tuple[str, ...]
    middling: tuple[str, ...]
    low: tuple[str, ...]


class Horse(Entry):
    attributes: dict[str, int]
    armor: int
    damage_dice: int  # Of a lance charge.
    move: int
    is_war_trained: bool = True


class Foe(Entry):
    """A ready-made NPC. What it does not name stands at 10, or at 0 for a skill."""

    kind: FoeKind = "other"
    culture: str = "cymric"
    religion: str = "british-christian"
    glory: int = 0  # Its own.
    worth: int = 0  # The Glory for beating it, if that does not follow from its skills.
    attributes: dict[str, int]
    valorous: int = 10
    damage_dice: int = 0  # In place of those from SIZ and STR.
    skills: dict[str, int] = {}
    weapons: tuple[str, ...] = ()
    armor: int = 0
    has_shield: bool = False
    horse: str = ""
