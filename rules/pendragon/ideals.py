"""Which ideals a character lives up to. They come and go with the traits."""

import re
from dataclasses import dataclass

from rules.names import fold
from rules.pendragon.catalog import Bonus, Ideal
from rules.pendragon.sheet import FAMOUS, Sheet

NOT_ONE_PERSON = {"family", "kin", "children", "god", "gods", "deity", "country", "homeland"}


@dataclass(frozen=True)
class IdealProgress:
    ideal: Ideal
    short: int  # Points still lacking.
    bonus: Bonus


def ideal_progress(sheet: Sheet) -> list[IdealProgress]:
    """For each ideal that is open to the character's role."""
    return [
        IdealProgress(ideal, shortfall(sheet, ideal), bonus_of(sheet, ideal))
        for ideal in sheet.book.ideals.values()
        if ideal.is_open_to(sheet.role)
    ]


def attained(sheet: Sheet) -> list[IdealProgress]:
    """Of two that exclude each other, the player's pick; with none, the first in the catalog."""
    met = [each for each in ideal_progress(sheet) if not each.short]
    held: list[IdealProgress] = []
    for each in sorted(met, key=lambda each: each.ideal.slug not in sheet.picks):
        if all(other.ideal.slug != each.ideal.excludes for other in held):
            held.append(each)
    return [each for each in met if each in held]


def contested(sheet: Sheet) -> dict[str, Ideal]:
    """Those that are met along with the one that they exclude."""
    met = {each.ideal.slug: each.ideal for each in ideal_progress(sheet) if not each.short}
    return {slug: ideal for slug, ideal in met.items() if ideal.excludes in met}


def bonus_of(sheet: Sheet, ideal: Ideal) -> Bonus:
    return sheet.religion.bonus if ideal.of_religion else ideal.bonus


def traits_of(sheet: Sheet, ideal: Ideal) -> tuple[str, ...]:
    """Every trait that can count toward it."""
    if ideal.of_religion:
        return sheet.religion.virtues
    return (*ideal.traits, ideal.replaces_lowest) if ideal.replaces_lowest else ideal.traits


def shortfall(sheet: Sheet, ideal: Ideal) -> int:
    if ideal.of_religion:
        return sum(max(ideal.needs - sheet.trait(each), 0) for each in sheet.religion.virtues)
    values = sorted(sheet.trait(each) for each in ideal.traits)
    if ideal.replaces_lowest:
        values[0] = sheet.trait(ideal.replaces_lowest)
    loves = (
        value
        for name, value in sheet.passions.items()
        if value >= FAMOUS and stands_in(name, ideal)
    )
    values[0] = max([values[0], *loves])
    return max(ideal.needs - sum(values), 0)


def stands_in(passion: str, ideal: Ideal) -> bool:
    """`Love (Elaine)` does, and `Love of family` does not."""
    kind, *whom = [fold(word) for word in re.findall(r"\w+", passion)] or [""]
    return kind in ideal.or_passions and not (whom and whom[-1] in NOT_ONE_PERSON)
