"""The Holdings page, which is also a step of a house's founding."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any

from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from campaigns.models import Seat, State
from campaigns.text import by_name
from houses import validation
from houses.models import HOLDINGS_IN_FULL, House, HouseHolding
from houses.pages.house import gauges
from houses.pages.offers import Offer, Offers
from houses.services import actions, holding_edits, turns
from rules.sifrp.catalog.holdings import Kind
from rules.sifrp.house_rules.reading import description
from rules.sifrp.houses import banners, building, checks, units
from rules.sifrp.houses.estate import Estate, Holding
from rules.sifrp.rulebook import Rulebook

KINDS: tuple[Kind, ...] = ("stronghold", "heir", "domain", "banner", "unit")  # In no domain.


@dataclass(frozen=True)
class AddMode:
    """How the page's forms add a holding."""

    verb: str  # With none, the offers are only to be read.
    url: str = "holding-build"
    with_points: bool = False
    is_story: bool = False


GRANTS = {
    "gift": AddMode("Grant", "holding-grant", with_points=True, is_story=True),
    "grant": AddMode("Grant", "holding-grant", is_story=True),
}


@dataclass(frozen=True)
class Held:
    row: HouseHolding
    holding: Holding
    offers: Offers
    contents: list["Held"]

    @property
    def book(self) -> Rulebook:
        return self.offers.estate.book

    @property
    def price(self) -> str:
        return building.points(self.holding.invested, self.book)

    @property
    def about(self) -> str:
        holding, entry = self.holding, self.holding.entry
        if holding.unit:
            ranks = (f"{self.book.abilities[slug]} {n}" for slug, n in holding.unit.ranks.items())
            xp = f"{self.troops['xp']} XP to spend" if self.troops["xp"] else ""
            does = " · ".join(filter(None, (self.troops["profile"].size, *ranks, xp)))
        elif entry.kind == "domain":
            does = "" if self.land else "No features yet."
        else:
            does = entry.choices.get(holding.choice) or description(entry, self.book)
        return f"{holding.what}. {does}" if holding.name else does

    @property
    def land(self) -> list["Held"]:
        return [each for each in self.contents if each.holding.entry.kind == "feature"]

    @property
    def wealth(self) -> list["Held"]:
        return [each for each in self.contents if each.holding.entry.kind == "wealth"]

    @cached_property
    def enlargements(self) -> list[Offer]:
        return self.offers.enlarging(self.holding)

    @cached_property
    def smaller(self) -> dict[str, Holding]:
        return building.shrunk(self.holding, self.book)

    @cached_property
    def features(self) -> list[Offer]:
        return self.offers.of_kind("feature", self.holding.key)

    @cached_property
    def ventures(self) -> list[Offer]:
        return self.offers.of_kind("wealth", self.holding.key)

    @cached_property
    def troops(self) -> dict[str, Any]:
        if not (unit := self.holding.unit):
            return {}
        left = units.xp_left(unit, self.book)
        return {
            "profile": units.profile(unit),
            "xp": left,
            "rank_xp": self.book.figure("unit-rank-xp"),
            "upgrade_wealth": self.book.figure("unit-upgrade-wealth"),
            "can_rise": left >= self.book.figure("unit-rank-xp"),
            "ranks": [
                (self.book.abilities[slug], units.rank(unit, slug), slug in unit.ranks)
                for slug in units.key_abilities(unit, self.book)
            ],
        }


def context(house: House, seat: Seat, book: Rulebook, grant: str = "") -> dict[str, Any]:
    """For `houses/holdings/body.html`. `grant` is the Narrator's pick among `GRANTS`."""
    prefetch_related_objects([house], "holdings", "waivers")
    estate, narrates = house.estate(book), seat.is_narrator and house.in_play
    # A house that takes no turns has no action to build with.
    grant = grant if grant in GRANTS or house.is_active else "gift"
    way, why_not = (GRANTS[grant], "") if narrates and grant in GRANTS else _way(house, seat)
    offers = Offers(house, estate, is_gift=bool(way and way.with_points))
    rows = {str(row.pk): row for row in house.holdings.all()}

    def shown(holding: Holding) -> Held:
        return Held(rows[holding.key], holding, offers, [*map(shown, estate.contents(holding.key))])

    problems = validation.problems(house, book)
    shortfalls = [each for each in problems if each.rule == checks.OVER_INVESTED]
    proposals = turns.proposals(house, actions.PROPOSAL)
    others = House.objects.filter(campaign=house.campaign_id, state=State.APPROVED).exclude(
        pk=house.pk
    )
    # The functions here are called only by a fold that is drawn.
    return {
        "house": house,
        "book": book,
        "estate": estate,
        "gauges": gauges(estate),
        "paid_for": {slug: _paid_for(slug, estate) for slug in estate.resources},
        "shortfalls": {checks.resource_of(each): each for each in shortfalls},
        "flags": [each for each in problems if each not in shortfalls],
        "held": {kind: [*map(shown, estate.of_kind(kind))] for kind in KINDS},
        "offers": {kind: partial(offers.of_kind, kind) for kind in KINDS if kind != "unit"},
        "banner_lost_at": banners.LOST_AT,
        "first_unit": offers.first_unit,
        "way": way,
        "why_not_build": why_not,
        "narrates": narrates,
        "may_drill": holding_edits.may_drill(house, seat),
        "receivers": cache(lambda: _with_domains(others, book)),
        "size": len(rows) + (others.count() if narrates else 0),
        "proposal_sent_back": turns.sent_back(house, actions.PROPOSAL, seat),
        "proposals": [each for each in proposals if each.can_be_withdrawn_by(seat)],
    }


def _way(house: House, seat: Seat) -> tuple[AddMode | None, str]:
    if not house.in_play:
        return (AddMode("Add") if house.is_draft else None), ""
    if why_not := actions.why_not(house, seat):
        return AddMode(""), why_not
    return AddMode("Add" if seat.is_narrator else "Propose"), ""


def _with_domains(houses: QuerySet[House], book: Rulebook) -> list[tuple[House, list[Holding]]]:
    in_no_domain = Prefetch("holdings", HouseHolding.objects.filter(domain=None, unit=None))
    return [
        (each, each.estate(book).of_kind("domain"))
        for each in by_name(houses.prefetch_related(in_no_domain, *HOLDINGS_IN_FULL))
    ]


def _paid_for(resource: str, estate: Estate) -> list[str]:
    names = Counter(str(each) for each in estate.holdings if each.invested.get(resource))
    return [f"{name} ×{count}" if count > 1 else name for name, count in names.items()]
