"""The whole catalog as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from rules.entries import Book, EntryMap, Figure
from rules.shipped import shipped_rows
from rules.sifrp.catalog.actions import BattleOutcome, Contest, Exchange, TournamentSize
from rules.sifrp.catalog.archetypes import Archetype, Homeland, NameList
from rules.sifrp.catalog.battle_actions import BattleAction
from rules.sifrp.catalog.battlefield import Light, Terrain, Weather
from rules.sifrp.catalog.beasts import Beast
from rules.sifrp.catalog.cast import Template
from rules.sifrp.catalog.effects import Situation
from rules.sifrp.catalog.goods import Armor, Gear, Good, Make, Trait, Weapon
from rules.sifrp.catalog.holdings import Buildable, Training, UnitType
from rules.sifrp.catalog.houses import Era, Fortune, HistoricalEvent, Realm, Resource
from rules.sifrp.catalog.people import (
    Ability,
    Age,
    Condition,
    Disposition,
    Prompt,
    Specialty,
    Station,
    Technique,
)
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.catalog.scenes import CriticalOrFumble, Defeat, Hold, Move
from rules.sifrp.catalog.sieges import SiegeEquipment
from rules.sifrp.catalog.special_tests import DestinyUse, SpecialTest
from rules.sifrp.catalog.stances import Stance
from rules.sifrp.catalog.tourneys import Competitor
from rules.sifrp.catalog.warfare import Formation, HostKind, UnitOrder


@dataclass(frozen=True, eq=False)
class Rulebook(Book):
    GAME = "sifrp"

    abilities: EntryMap[Ability]
    specialties: EntryMap[Specialty]
    qualities: EntryMap[Quality]
    situations: EntryMap[Situation]
    special_tests: EntryMap[SpecialTest]
    destiny_uses: EntryMap[DestinyUse]
    moves: EntryMap[Move]
    holds: EntryMap[Hold]
    criticals_and_fumbles: EntryMap[CriticalOrFumble]
    defeats: EntryMap[Defeat]
    conditions: EntryMap[Condition]
    dispositions: EntryMap[Disposition]
    techniques: EntryMap[Technique]
    ages: EntryMap[Age]
    stations: EntryMap[Station]
    prompts: EntryMap[Prompt]
    figures: EntryMap[Figure]
    weapons: EntryMap[Weapon]
    traits: EntryMap[Trait]
    makes: EntryMap[Make]
    armor: EntryMap[Armor]
    gear: EntryMap[Gear]
    beasts: EntryMap[Beast]
    resources: EntryMap[Resource]
    realms: EntryMap[Realm]
    eras: EntryMap[Era]
    historical_events: EntryMap[HistoricalEvent]
    fortunes: EntryMap[Fortune]
    holdings: EntryMap[Buildable]
    trainings: EntryMap[Training]
    unit_types: EntryMap[UnitType]
    host_kinds: EntryMap[HostKind]
    terrains: EntryMap[Terrain]
    lights: EntryMap[Light]
    weathers: EntryMap[Weather]
    orders: EntryMap[UnitOrder]
    formations: EntryMap[Formation]
    exchanges: EntryMap[Exchange]
    tournaments: EntryMap[TournamentSize]
    contests: EntryMap[Contest]
    competitors: EntryMap[Competitor]
    stances: EntryMap[Stance]
    battle_outcomes: EntryMap[BattleOutcome]
    battle_actions: EntryMap[BattleAction]
    siege_equipment: EntryMap[SiegeEquipment]
    templates: EntryMap[Template]
    archetypes: EntryMap[Archetype]
    homelands: EntryMap[Homeland]
    name_lists: EntryMap[NameList]

    def testable(self, key: str) -> Ability | Specialty:
        return self.specialties[key] if "." in key else self.abilities[key]

    def test_name(self, key: str) -> str:
        """`Fighting`, or `Fighting (Axes)`."""
        ability, _, specialty = key.partition(".")
        name = self.abilities[ability].name
        return f"{name} ({self.specialties[key].name})" if specialty else name

    def figure(self, slug: str) -> int:
        return self.figures[slug].value

    @property
    def tournaments_are_unconfirmed(self) -> bool:
        prize = self.figures["tournament-event"]
        every = (prize, *self.tournaments.values(), *self.contests.values())
        return any(each.unconfirmed for each in every)

    @cached_property
    def specialties_of(self) -> Mapping[str, list[Specialty]]:
        every = self.specialties.values()
        return {slug: [each for each in every if each.ability == slug] for slug in self.abilities}

    @cached_property
    def benefits(self) -> EntryMap[Quality]:
        return EntryMap(each for each in self.qualities.values() if not each.is_drawback)

    @cached_property
    def drawbacks(self) -> EntryMap[Quality]:
        return EntryMap(each for each in self.qualities.values() if each.is_drawback)

    @cached_property
    def goods(self) -> Mapping[str, Good]:
        """Everything that can be owned, by key."""
        every: list[Good] = [*self.weapons.values(), *self.armor.values(), *self.gear.values()]
        return {good.key: good for good in every if not getattr(good, "innate", False)}


@cache
def shipped_rulebook() -> Rulebook:
    """With no house rules, and with no need of a database."""
    return Rulebook.of(shipped_rows())
