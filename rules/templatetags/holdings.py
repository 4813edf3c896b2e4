"""A house's tables in words, for the catalog."""

from django import template

from rules.sifrp.catalog.holdings import Buildable, Kit
from rules.sifrp.catalog.houses import Band, Fortune, Resource
from rules.sifrp.houses import building, fortune_outcomes
from rules.sifrp.rulebook import Rulebook

register = template.Library()
register.filter("points", building.points)
register.filter("fortune_range", fortune_outcomes.describe_range)


@register.filter
def investment(entry: Buildable, book: Rulebook) -> str:
    if entry.prices:
        return f"{', then '.join(map(str, entry.prices))} Power"
    return building.points(entry.cost, book)


@register.filter
def spans(resource: Resource) -> list[tuple[str, Band]]:
    """Each band with its range of scores. The last has no end."""
    ends = [each.least - 1 for each in resource.bands[1:]]
    scores = [
        f"{band.least}–{end}" if end > band.least else str(end)
        for band, end in zip(resource.bands, ends, strict=False)
    ]
    return list(zip([*scores, f"{resource.bands[-1].least}+"], resource.bands, strict=True))


@register.filter
def fortune_totals(fortune: Fortune, book: Rulebook) -> str:
    every = [total for each in book.fortunes.values() for total in each.totals]
    ends = {min(every): " or less", max(every): " or more"}
    return ", ".join(f"{total}{ends.get(total, '')}" for total in fortune.totals)


@register.filter
def kit_line(kit: Kit, book: Rulebook) -> str:
    """`Armor 3, penalty -2, Bulk 0 · Fighting: Athletics+1`."""
    parts = [f"Armor {kit.armor}, penalty {kit.penalty}, Bulk {kit.bulk}"]
    for test, damage in (("Fighting", kit.fighting), ("Marksmanship", kit.marksmanship)):
        if damage:
            ability, more = damage
            parts.append(f"{test}: {book.abilities[ability]}" + (f"{more:+}" if more else ""))
    return " · ".join(parts)
