"""What a catalog entry can be found by, beyond its name and description."""

from rules.entries import Entry
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.holdings import Buildable
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.house_rules.reading import effects_of
from rules.sifrp.requirements import describe
from rules.sifrp.rulebook import Rulebook


def keywords(entry: Entry, book: Rulebook) -> str:
    """Its effects in words, and both spellings of `re-roll` for any way of rolling again."""
    targets = {getattr(each, "target", None) for each in getattr(entry, "effects", ())}
    rolls_again = targets & {
        EffectTarget.REROLL_ONES,
        EffectTarget.REROLL_SIXES,
        EffectTarget.SECOND_ROLL,
    }
    return " ".join([*effects_of(entry, book), *(["re-roll reroll"] if rolls_again else [])])


def keywords_and_requirements(entry: Quality | Buildable, book: Rulebook) -> str:
    return f"{keywords(entry, book)} {describe(entry.requires, book)}"
