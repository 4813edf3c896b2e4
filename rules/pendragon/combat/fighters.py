"""Who fights, with what, and what each declares for a round."""

from dataclasses import dataclass
from functools import cached_property

from rules.pendragon import harm
from rules.pendragon.combat.catalog import CombatModifier, Material, Tactic, Weapon
from rules.pendragon.derived import Derived, derive
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet
from rules.pendragon.stats import Stat, stat_or_specialty


@dataclass(frozen=True)
class Worn:
    points: int = 0
    dex: int = 0
    material: Material = ""

    @property
    def is_worn(self) -> bool:
        return self.points > 0 and self.material != "hide"


@dataclass(frozen=True)
class Mount:
    name: str
    dice: int


@dataclass(frozen=True)
class Gear:
    weapons: tuple[Weapon, ...] = ()
    armor: Worn = Worn()
    shield: int = 0
    horses: tuple[Mount, ...] = ()


@dataclass(frozen=True)
class Fighter:
    key: str  # The caller's own, and unique in an exchange.
    sheet: Sheet
    gear: Gear = Gear()
    wounds: tuple[int, ...] = ()
    horse: Mount | None = None  # The one ridden now.
    is_down: bool = False
    dropped: tuple[str, ...] = ()  # Slugs of weapons.
    reloading: int = 0  # Rounds still to spend on it.
    has_rerolled: bool = False  # As a Romantic may, once a game session.

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def book(self) -> Rulebook:
        return self.sheet.book

    @cached_property
    def derived(self) -> Derived:
        return derive(self.sheet)

    @property
    def hit_points(self) -> int:
        return harm.hit_points_left(self.derived, self.wounds)

    @property
    def is_unconscious(self) -> bool:
        return harm.is_unconscious(self.derived, self.wounds)

    def stat(self, key: str) -> Stat:
        """A specialty stands in for a skill that it replaces. An unknown skill is at 0."""
        if key not in self._stats:
            slug = key.removeprefix("skill:")
            found = stat_or_specialty(self.sheet, key)
            self._stats[key] = found or Stat("skill", slug, self.book.skills[slug].name, 0)
        return self._stats[key]

    @cached_property
    def _stats(self) -> dict[str, Stat]:
        return {}

    def skill_with(self, weapon: Weapon) -> Stat:
        return self.stat(f"skill:{weapon.skill}")

    @property
    def balance(self) -> Stat:
        """What is rolled to stay up, or to evade."""
        return self.stat("skill:horsemanship" if self.horse else "attribute:dex")


@dataclass(frozen=True)
class Declared:
    fighter: Fighter
    weapon: Weapon | None
    tactic: Tactic
    foes: tuple[str, ...] = ()  # Keys. Of those beaten, only the first is hurt.
    shares: tuple[int, ...] = ()  # Of the skill, one for each foe. Even, if there are none.
    situations: tuple[str, ...] = ()  # Slugs of the combat modifiers that the Narrator chose.
    modifier: int = 0
    has_struck: bool = False  # Another foe was already hurt in this round.
    rerolls: bool = False  # Use the Romantic re-roll, if the roll against the first foe loses.

    @property
    def key(self) -> str:
        return self.fighter.key

    @property
    def chosen(self) -> list[CombatModifier]:
        return [self.fighter.book.combat_modifiers[slug] for slug in self.situations]

    @property
    def is_idle(self) -> bool:
        is_unarmed = not (self.weapon or self.tactic.evades)
        return is_unarmed or self.tactic.is_idle or any(each.is_idle for each in self.chosen)

    @property
    def shoots(self) -> bool:
        is_missile = self.weapon and self.weapon.is_missile
        return bool(is_missile and not (self.is_idle or self.tactic.evades))

    @property
    def shield(self) -> int:
        return 0 if self.weapon and self.weapon.is_two_handed else self.fighter.gear.shield

    @property
    def stat(self) -> Stat:
        if self.weapon and not self.tactic.evades:
            return self.fighter.skill_with(self.weapon)
        return self.fighter.balance

    def faces(self, other: "Declared") -> bool:
        return not self.is_idle and other.key in self.foes

    def attacks(self, other: "Declared") -> bool:
        return self.faces(other) and not self.tactic.evades


@dataclass(frozen=True)
class Terms:
    is_blunted: bool = False
    is_battle: bool = False


IN_EARNEST = Terms()
