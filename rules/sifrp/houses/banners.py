"""Banner houses: their loyalty, and their prices while a house is still being founded."""

from collections.abc import Iterator
from dataclasses import replace

from rules.sifrp.houses import building
from rules.sifrp.houses.estate import Estate, Holding

AT_FIRST = "friendly"
LOST_AT = "malicious"


def first_disposition(holding: Holding, stated: str = "") -> str:
    """Only a banner has one."""
    return (stated or AT_FIRST) if holding.entry.kind == "banner" else ""


def priced_afresh(estate: Estate) -> Iterator[tuple[Holding, dict[str, int]]]:
    """Each as if none had come and gone, so that a draft cannot keep only the cheap ones."""
    banners = tuple(estate.of_kind("banner"))
    for place, each in enumerate(banners):
        yield each, building.price(replace(estate, holdings=banners[:place]), each.entry)
