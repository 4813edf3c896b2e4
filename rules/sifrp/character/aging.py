"""Age in years against the bands of the age table."""

from collections.abc import Sequence

from rules.sifrp.catalog.people import Ability, Age
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.rulebook import Rulebook


def band_of(years: int, book: Rulebook) -> Age:
    """Of two that share the year, the older."""
    return next(each for each in reversed(list(book.ages.values())) if each.includes(years))


def band_due(present: Age, years: int, book: Rulebook) -> Age | None:
    """None while the present band still has that year, and for someone not yet born."""
    return None if years < 0 or present.includes(years) else band_of(years, book)


def flaws_to_offer(sheet: Sheet, band: Age) -> list[Sequence[Ability]]:
    """What a new character of the band needs and this one lacks: for each, the choice of Flaws.

    Every drawback counts, however it was gained. An ability keeps at least one die.
    """
    listed = [
        held
        for held in sheet.drawbacks
        if held.quality.flaws and (not held.quality.is_flaw or held.choice in band.flaws_from)
    ]
    needed, others = band.flaws, len(sheet.drawbacks)
    for held in sorted(listed, key=lambda held: -held.quality.flaws):
        if needed > 0:
            needed, others = needed - held.quality.flaws, others - 1
    flawed = [held.choice for held in sheet.drawbacks if held.quality.is_flaw]
    able = [
        each
        for each in sheet.book.abilities.values()
        if flawed.count(each.slug) + 1 < sheet.rank(each.slug)
    ]
    of_the_band = [each for each in able if each.slug in band.flaws_from]
    wanted = [of_the_band] * needed + [able] * (band.any_drawbacks - others)
    return [each for each in wanted if each]
