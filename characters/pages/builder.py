"""The builder's steps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from campaigns.builder import Step
from campaigns.models import State, Visibility
from campaigns.text import by_name
from characters.models import Item
from characters.pages.offers import Offers
from characters.pages.sheet import SheetPage
from characters.services.builder import wording
from dice.core.tests import Test
from houses.events import HouseFounded
from houses.models import House
from rules.sifrp import generator
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.character import checks, costs, drawbacks
from rules.sifrp.character.sheet import Possession
from rules.sifrp.economy import purse
from rules.sifrp.generator.benefits import MOST_SUGGESTED
from rules.sifrp.houses.estate import Estate
from rules.sifrp.ranks import TONGUE, free_rank

STEPS = (
    Step("house", "House"),
    Step("concept", "Concept", can_finish=True),
    Step("abilities", "Abilities", can_finish=True),
    Step("specialties", "Specialties", can_finish=True),
    Step("benefits", "Benefits", can_finish=True),
    Step("drawbacks", "Drawbacks", can_finish=True),
    Step("possessions", "Possessions", can_finish=True),
    Step("derived", "Review"),
)


@dataclass(frozen=True)
class Stepper:
    key: str
    name: str
    summary: str
    rank: int
    least: int
    price: int  # Of the next rank.
    stop: str  # Why the next rank is out of reach, if it is.
    is_broken: bool
    gained: int  # In play. These ranks are outside creation's prices and caps.


class BuilderPage(SheetPage):
    status_without_a_house = checks.STATUS_WITHOUT_A_HOUSE
    required_concept = checks.REQUIRED_CONCEPT

    @property
    def status(self) -> int:
        return self.sheet.rank("status")

    @property
    def status_sets_coin(self) -> bool:
        """Whether a change of Status would cancel the starting coin."""
        purse = self.validation.purse
        return not (self.character.was_reopened or purse.dragons is None or purse.is_void)

    @property
    def can_shop(self) -> bool:
        purse = self.validation.purse
        return not purse.is_void and (purse.dragons is None or purse.still_to_spend > 0)

    @property
    def is_blank(self) -> bool:
        return not self.character.archetype and generator.is_blank(self.sheet)

    @property
    def can_start_again(self) -> bool:
        return bool(self.character.archetype) and not self.character.was_reopened

    def overview(self) -> list[tuple[Step, str]]:
        """Each step's choices, in a line."""
        character, sheet = self.character, self.sheet
        concept = [f"{part.title()}: {'; '.join(lines)}" for part, lines in self.concept if lines]
        ranks = {key: rank for key, rank in sheet.ranks.items() if rank != free_rank(key)}
        ranks |= {TONGUE + name: rank for name, rank in sheet.languages.items()}
        lines = {
            "house": str(character.house or "No house"),
            "concept": "\n".join([", ".join(filter(None, [str(sheet.age), sheet.sex])), *concept]),
            "abilities": wording.abilities(self.book, ranks),
            "specialties": wording.specialties(self.book, ranks),
            "benefits": ", ".join(row.label for row in self.benefits),
            "drawbacks": ", ".join(row.label for row in self.drawbacks),
            "possessions": wording.things(
                (thing.name, thing.quantity) for _, thing in self.possessions
            ),
        }
        return [(step, lines[step.slug]) for step in STEPS if step.slug in lines]

    @property
    def has_budgets(self) -> bool:
        return not self.character.was_brought_in

    @cached_property
    def ability_xp(self) -> costs.Budget:
        return costs.ability_budget(self.sheet)

    @cached_property
    def specialty_xp(self) -> costs.Budget:
        return costs.specialty_budget(self.sheet)

    @cached_property
    def houses(self) -> list[tuple[House, Estate]]:
        known = House.objects.filter(
            campaign=self.character.campaign_id, visibility=Visibility.OPEN
        )
        houses = known.filter(state=State.APPROVED).prefetch_related("holdings")
        return [(house, house.estate(self.book)) for house in by_name(houses)]

    @cached_property
    def new_house(self) -> House | None:
        """The players' house, if it entered play after this draft was created without one."""
        house = self.validation.house_to_join
        since = house and house.events.filter(
            kind=HouseFounded.kind, at__gt=self.character.created_at
        )
        return house if since else None

    def prompts(self) -> Iterator[tuple[str, list[str], list[str]]]:
        """Each part of the concept, with its lines and what else its table offers."""
        for part in CONCEPT:
            lines = self.character.concept.get(part, [])
            table = (getattr(row, part) for row in self.book.prompts.values())
            yield part, lines, [each for each in table if each not in lines]

    def ability_steppers(self) -> list[Stepper]:
        """Status first, since it is paid for first."""
        others = (slug for slug in self.book.abilities if slug != "status")
        return [self._ability(slug) for slug in ("status", *others)]

    def language_steppers(self) -> Iterator[Stepper]:
        for name, rank in self.sheet.languages.items():
            key = TONGUE + name
            start = self.sheet.starting.rank(key)
            gained = rank - start
            price = costs.starting_language_cost(self.book, start + 1)
            price -= costs.starting_language_cost(self.book, start)
            cap = self._cap("language", key)
            stop = self._stop(rank, cap, f"ability-cap:{key}", price, "ability-xp")
            yield Stepper(
                name, name, "", rank, max(gained, 0), price, stop, key in self._broken, gained
            )

    def specialty_steppers(self) -> Iterator[tuple[str, int, list[Stepper]]]:
        """By ability, the highest first."""
        for ability in self.sheet.strongest_first:
            if specialties := self.book.specialties_of[ability]:
                cap = self.sheet.rank(ability)
                steppers = [
                    self._stepper(each.slug, 0, cap, f"specialty-cap:{each.slug}", "specialty-xp")
                    for each in specialties
                ]
                yield self.book.abilities[ability].name, cap, steppers

    @cached_property
    def offers(self) -> Offers:
        return Offers(self.sheet, self.character.pinned, self.character.archetype)

    @property
    def is_ward(self) -> bool:
        return self.sheet.has_station("ward")

    @cached_property
    def is_full(self) -> bool:
        """Whether a limit would stop any further benefit."""
        over = len(self.sheet.starting.benefits) + 1 - self.sheet.age.most_benefits
        return not (
            self._allows("benefit-limit", over) and self._allows("destiny", 1 - self.destiny)
        )

    @property
    def has_no_room_for_drawbacks(self) -> bool:
        """Those that age still requires are never refused."""
        return self.validation.is_at_drawback_limit and not drawbacks.classify(self.sheet).missing

    @property
    def coin_test(self) -> Test:
        return purse.starting_test(self.sheet)

    @cached_property
    def suggested_goods(self) -> list[tuple[generator.Purchase, int]]:
        """The first few that Shop for me would buy, each with its cost."""
        character, coin = self.character, self.validation.purse
        if not coin.still_to_spend:
            return []
        archetype = self.book.archetypes.get(character.archetype)
        realm = character.house.realm if character.house else ""
        shopping = generator.shop_for(
            self.sheet, coin, seed=str(character.pk), archetype=archetype, realm=realm
        )
        first = {each.good.key: each for each in shopping.purchases if not each.good.price_to}
        costed = ((each, each.price * self.validation.price_factor) for each in first.values())
        return list(islice(costed, MOST_SUGGESTED))

    def purchases(self) -> list[tuple[Item, Possession, int]]:
        return [(item, thing, self.validation.price_of(item)) for item, thing in self.possessions]

    def _ability(self, slug: str) -> Stepper:
        cap, waiver = self._cap(slug, slug), f"ability-cap:{slug}"
        if slug == "status":
            by_birth = self.validation.highest_status + self.sheet.advances.get(slug, 0)
            if not self._allows("status-cap", self.sheet.rank(slug) + 1 - by_birth):
                cap, waiver = by_birth, "status-cap"
        return self._stepper(slug, 1, cap, waiver, "ability-xp")

    def _cap(self, ability: str, key: str) -> int | None:
        """Ranks gained in play stand on top of what age allows."""
        if not self.has_budgets:
            return checks.rank_cap(replace(self.sheet, at_creation=False), ability)
        cap = checks.rank_cap(self.sheet, ability)
        return cap and cap + self.sheet.advances.get(key, 0)

    def _stepper(self, key: str, least: int, cap: int | None, waiver: str, budget: str) -> Stepper:
        rank, entry = self.sheet.rank(key), self.book.testable(key)
        start = self.sheet.starting.rank(key)
        gained = rank - start
        price = costs.starting_cost(self.book, key, start + 1)
        price -= costs.starting_cost(self.book, key, start)
        stop = self._stop(rank, cap, waiver, price, budget)
        broken = key in self._broken or (key == "status" and "status-cap" in self._broken)
        least += max(gained, 0)
        return Stepper(key, entry.name, entry.summary, rank, least, price, stop, broken, gained)

    def _stop(self, rank: int, cap: int | None, waiver: str, price: int, budget: str) -> str:
        if cap is not None and not self._allows(waiver, rank + 1 - cap):
            return f"at most {cap}"
        left = (self.ability_xp if budget == "ability-xp" else self.specialty_xp).left
        return "" if self._allows(budget, price - left) else f"needs {price} XP"

    def _allows(self, rule: str, excess: int) -> bool:
        """Whether going this far past the limit is within it, or within a waiver."""
        if excess <= 0 or (not self.has_budgets and rule in checks.BUDGETS):
            return True
        waivers = self.character.waivers.all()
        return any(each.key == rule and (each.excess or 0) >= excess for each in waivers)

    @cached_property
    def _broken(self) -> set[str]:
        caps = (each for each in self.validation.problems if each.rule.endswith("-cap"))
        return {each.about or each.rule for each in caps}
