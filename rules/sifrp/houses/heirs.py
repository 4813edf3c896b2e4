"""The Narrator's changes to a line of succession, and the heir holdings that the line fills."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from rules.sifrp.catalog.houses import Custom, Realm
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses.household import benefit_of, is_bastard_born

P = TypeVar("P")  # A person.
H = TypeVar("H")  # A holding.

# A holding's rank is the place in the line that it is meant for, from 0.
FIRST, SECOND, OTHER = range(3)
CUSTOMS: dict[Custom, str] = {
    "sons-first": "Sons before daughters",
    "birth-order": "Eldest child first",
}


def custom_of(realm: Realm | None) -> Custom:
    return realm.succession if realm else "sons-first"


def vow_against_inheriting(sheet: Sheet) -> str:
    """The name of a quality that ends Head of House, as the Night's Watch does."""
    head = benefit_of("head", sheet.book).slug
    return next(
        (each.quality.name for each in sheet.qualities if head in each.quality.replaces), ""
    )


def why_no_claim(sheet: Sheet) -> str:
    """What on a sheet keeps someone out of the line that custom gives."""
    return vow_against_inheriting(sheet) or "Bastard born" * is_bastard_born(sheet)


def arranged(line: Sequence[P], first: Sequence[P], ranks: Mapping[P, int]) -> list[P]:
    """`first` go to the front. Then those named to a first or second holding move up to it."""
    order = list(dict.fromkeys([*first, *line]))
    named = sorted(
        (each for each in order if ranks.get(each, OTHER) < OTHER), key=ranks.__getitem__
    )
    for count, each in enumerate(named):
        place = min(order.index(each), max(ranks[each], count))
        order.remove(each)
        order.insert(place, each)
    return order


def filled(
    line: Sequence[P], taken: Collection[P], holdings: Mapping[H, int], *, has_heiress: bool
) -> dict[H, P]:
    """Who fills each of these holdings, which come dearest first with their ranks.

    Each goes to the first free person from its own place on, or else to one who was left over.
    `has_heiress` is for a daughter who is first for want of a son. She costs a second heir's price.
    """
    skipped = has_heiress and line[0] not in taken and FIRST not in holdings.values()
    free = {each: place for place, each in enumerate(line, skipped) if each not in taken}
    found: dict[H, P] = {}
    for is_exact in (True, False):
        for holding, rank in holdings.items():
            fitting = [each for each, place in free.items() if place >= rank or not is_exact]
            if fitting and holding not in found:
                found[holding] = fitting[0]
                del free[fitting[0]]
    return found
