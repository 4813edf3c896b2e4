"""The whole Pendragon catalog as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from rules.entries import Book, Entry, EntryMap
from rules.pendragon import catalog
from rules.pendragon.battle import catalog as battle
from rules.pendragon.combat import catalog as combat
from rules.pendragon.family import catalog as family
from rules.pendragon.jousts import catalog as jousts
from rules.pendragon.winter import living
from rules.shipped import shipped_rows


@dataclass(frozen=True)
class Trait:
    """One side of a pair."""

    slug: str
    name: str
    pair: str
    sign: int  # 1 for the left-hand side, whose value is the one stored.
    opposite: str


@dataclass(frozen=True, eq=False)
class Rulebook(Book):
    GAME = "pendragon"

    attributes: EntryMap[Entry]
    traits: EntryMap[catalog.Pair]
    roles: EntryMap[catalog.Role]
    cultures: EntryMap[catalog.Culture]
    religions: EntryMap[catalog.Religion]
    regions: EntryMap[catalog.Region]
    ideals: EntryMap[catalog.Ideal]
    skills: EntryMap[catalog.Skill]
    skill_lists: EntryMap[catalog.SkillList]
    passions: EntryMap[catalog.Passion]
    weapons: EntryMap[combat.Weapon]
    armors: EntryMap[combat.Armor]
    tactics: EntryMap[combat.Tactic]
    combat_modifiers: EntryMap[combat.CombatModifier]
    figures: EntryMap[catalog.Figure]
    foes: EntryMap[catalog.Foe]
    horses: EntryMap[catalog.Horse]
    tournaments: EntryMap[jousts.TourneySize]
    contests: EntryMap[jousts.UsualEvent]
    battle_tables: EntryMap[battle.BattleTable]
    enemy_tables: EntryMap[battle.EnemyTable]
    family_tables: EntryMap[family.FamilyTable]
    given_names: EntryMap[family.GivenNames]
    standards: EntryMap[living.Standard]
    harvests: EntryMap[living.Harvest]
    archetypes: EntryMap[catalog.Archetype]
    features: EntryMap[catalog.FeatureKind]

    @cached_property
    def options(self) -> Mapping[str, catalog.Figure]:
        """The figures that are a yes or a no."""
        return {slug: each for slug, each in self.figures.items() if each.is_option}

    @cached_property
    def sides(self) -> Mapping[str, Trait]:
        """All twenty-six traits, by slug."""
        sides = {}
        for left, pair in self.traits.items():
            right = pair.opposite.lower()
            sides[left] = Trait(left, pair.name, left, 1, right)
            sides[right] = Trait(right, pair.opposite, left, -1, left)
        return sides


@cache
def shipped_rulebook() -> Rulebook:
    """For commands that have no database."""
    return Rulebook.of(shipped_rows())
