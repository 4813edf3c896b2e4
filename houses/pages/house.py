"""A house at a glance."""

from dataclasses import dataclass
from typing import Any

from houses.models import House
from rules.sifrp.houses.estate import Estate, Holding
from rules.sifrp.rulebook import Rulebook

TOP_OF_THE_SCALE = 70  # Where the descriptions of the scores end.
HEADINGS = {
    "stronghold": "Strongholds",
    "heir": "Heirs",
    "domain": "Domains",
    "banner": "Banners",
    "unit": "Units",
    "wealth": "Wealth",
}


@dataclass(frozen=True)
class Gauge:
    slug: str
    name: str
    score: int
    means: str
    invested: int
    free: int
    scale: int

    @property
    def short(self) -> int:
        return max(-self.free, 0)

    @property
    def covered(self) -> int:
        return min(self.invested, self.score)


def gauges(estate: Estate) -> list[Gauge]:
    scale = max(TOP_OF_THE_SCALE, *estate.resources.values())
    return [
        Gauge(
            slug,
            estate.book.resources[slug].name,
            score,
            estate.band(slug).means,
            estate.invested(slug),
            estate.free(slug),
            scale,
        )
        for slug, score in estate.resources.items()
    ]


def held(estate: Estate) -> dict[str, list[str]]:
    """What is finished, by kind. A domain names its features."""

    def described(holding: Holding) -> str:
        features = [each for each in estate.contents(holding.key) if each.entry.kind == "feature"]
        parts = [holding.what] * bool(holding.name) + [each.what for each in features]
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
        "measures": gauges(estate),
        "in_brief": held(estate),
        "founding": house.origins(book),
    }
