"""What a catalog entry can be found by, beyond its name and description."""

from rules.entries import Entry
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.custom.reading import effects_of
from rules.sifrp.rulebook import Rulebook


def keywords(entry: Entry, book: Rulebook) -> str:
    """Its effects in words, and both spellings of `re-roll` for any way of rolling again."""
    touches = {getattr(each, "touch", None) for each in getattr(entry, "effects", ())}
    rolls_again = touches & {Touch.REROLL_ONES, Touch.REROLL_SIXES, Touch.SECOND_ROLL}
    return " ".join([*effects_of(entry, book), *(["re-roll reroll"] if rolls_again else [])])
