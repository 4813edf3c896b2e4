"""Plain estates for the rules' tests. Law 25 gives -2, and Population 35 gives +3."""

from rules.sifrp.houses.estate import Estate, Holding
from tests.table import RESOURCES as SCORES


def estate_of(book, *slugs, building=(), **scores):
    held = [
        Holding(book.holdings[slug], {}, f"{slug}-{place}", is_finished=slug not in building)
        for place, slug in enumerate([*slugs, *building])
    ]
    return Estate(book, "Orlych", None, SCORES | scores, tuple(held))
