"""A house at a glance."""

from dataclasses import dataclass
from typing import Any

from campaigns.models import Seat
from houses import validation
from houses.models import House, Turn
from houses.pages import chronicle, household
from rules.sifrp.catalog.houses import Band, Resource
from rules.sifrp.houses.estate import Estate, Holding
from rules.sifrp.rulebook import Rulebook

TOP_OF_THE_SCALE = 70  # Where the descriptions of the scores end.
HEADINGS = {
    "stronghold": "Strongholds",
    "heir": "Heirs",
    "domain": "Domains",
    "banner": "Banner houses",
    "unit": "Units",
    "wealth": "Wealth",
}


@dataclass(frozen=True)
class Gauge:
    resource: Resource
    score: int
    invested: int
    scale: int  # The same for all of a house's resources.

    @property
    def band(self) -> Band:
        return self.resource.band(self.score)

    @property
    def free(self) -> int:
        return max(self.score - self.invested, 0)

    @property
    def short(self) -> int:
        return max(self.invested - self.score, 0)

    @property
    def widths(self) -> dict[str, str]:
        """Of its bar's parts, each drawn over the one before."""
        parts = {"short": self.invested, "free": self.score, "sunk": self.invested - self.short}
        return {part: f"{amount / self.scale:.2%}" for part, amount in parts.items()}


def gauges(estate: Estate) -> dict[str, Gauge]:
    invested = {slug: estate.invested(slug) for slug in estate.resources}
    scale = max(TOP_OF_THE_SCALE, *estate.resources.values(), *invested.values())
    return {
        slug: Gauge(estate.book.resources[slug], score, invested[slug], scale)
        for slug, score in estate.resources.items()
    }


def held(estate: Estate) -> dict[str, list[str]]:
    """What is finished, by kind. A domain names its features."""

    def described(holding: Holding) -> str:
        parts = [holding.what] if holding.name else []
        parts += [e.what for e in estate.contents(holding.key) if e.entry.kind == "feature"]
        return f"{holding} ({', '.join(parts)})" if parts else str(holding)

    found = {
        heading: [described(each) for each in estate.finished if each.entry.kind == kind]
        for kind, heading in HEADINGS.items()
    }
    return {heading: names for heading, names in found.items() if names}


def overview(house: House, book: Rulebook) -> dict[str, Any]:
    estate = house.estate(book)
    return {
        "house": house,
        "book": book,
        "estate": estate,
        "gauges": gauges(estate),
        "in_brief": held(estate),
        "founding": house.origins(book),
    }


def in_play(house: House, estate: Estate, seat: Seat) -> dict[str, Any]:
    turn = house.turns.filter(month=seat.campaign.month).first() or Turn()
    return {
        "turn": turn,
        "next_step": _next_step(turn),
        "chart": chronicle.chart(house, estate, seat),
        "household": household.in_brief(house, estate.book, seat),
        "projects": [each for each in house.holdings.all() if not each.is_finished],
        "flags": validation.problems(house, estate.book),
    }


def _next_step(turn: Turn) -> str:
    if turn.fortune_id:
        return "House Fortunes is done"
    if turn.roll_id:
        return "The Narrator must apply the Fortune"
    return "House Fortunes is not rolled yet"
