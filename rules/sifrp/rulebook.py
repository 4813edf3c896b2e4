"""The whole catalog as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from rules.entries import Book, Figure, Shelf
from rules.shipped import shipped_rows
from rules.sifrp.catalog.actions import Aftermath, Contest, Exchange, TournamentSize
from rules.sifrp.catalog.cast import Template
from rules.sifrp.catalog.deeds import Deed, Twist
from rules.sifrp.catalog.effects import Situation
from rules.sifrp.catalog.goods import Armor, Gear, Good, Make, Trait, Weapon
from rules.sifrp.catalog.holdings import Buildable, Training, UnitType
from rules.sifrp.catalog.houses import Era, Fortune, Happening, Realm, Resource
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
from rules.sifrp.catalog.scenes import Defeat, Hold, Move, Stroke


@dataclass(frozen=True, eq=False)
class Rulebook(Book):
    GAME = "sifrp"

    abilities: Shelf[Ability]
    specialties: Shelf[Specialty]
    qualities: Shelf[Quality]
    situations: Shelf[Situation]
    deeds: Shelf[Deed]
    twists: Shelf[Twist]
    moves: Shelf[Move]
    holds: Shelf[Hold]
    strokes: Shelf[Stroke]
    defeats: Shelf[Defeat]
    conditions: Shelf[Condition]
    dispositions: Shelf[Disposition]
    techniques: Shelf[Technique]
    ages: Shelf[Age]
    stations: Shelf[Station]
    prompts: Shelf[Prompt]
    figures: Shelf[Figure]
    weapons: Shelf[Weapon]
    traits: Shelf[Trait]
    makes: Shelf[Make]
    armor: Shelf[Armor]
    gear: Shelf[Gear]
    resources: Shelf[Resource]
    realms: Shelf[Realm]
    eras: Shelf[Era]
    happenings: Shelf[Happening]
    fortunes: Shelf[Fortune]
    holdings: Shelf[Buildable]
    trainings: Shelf[Training]
    unit_types: Shelf[UnitType]
    exchanges: Shelf[Exchange]
    tournaments: Shelf[TournamentSize]
    contests: Shelf[Contest]
    aftermaths: Shelf[Aftermath]
    templates: Shelf[Template]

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
    def benefits(self) -> Shelf[Quality]:
        return Shelf(each for each in self.qualities.values() if not each.is_drawback)

    @cached_property
    def drawbacks(self) -> Shelf[Quality]:
        return Shelf(each for each in self.qualities.values() if each.is_drawback)

    @cached_property
    def goods(self) -> Mapping[str, Good]:
        """Everything that can be owned, by key."""
        every: list[Good] = [*self.weapons.values(), *self.armor.values(), *self.gear.values()]
        return {good.key: good for good in every if not getattr(good, "innate", False)}


@cache
def shipped_rulebook() -> Rulebook:
    """For commands that have no database."""
    return Rulebook.of(shipped_rows())
