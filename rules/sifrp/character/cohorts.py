"""A Cohort: another character, bound to whoever holds the benefit."""

from collections.abc import Iterator

from campaigns.problems import Problem
from rules.sifrp.catalog.amounts import half
from rules.sifrp.catalog.beasts import Beast
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.rulebook import Rulebook


def brings_cohort(quality: Quality) -> bool:
    return quality.grants("cohort")


def animal_for(choice: str, book: Rulebook) -> Beast | None:
    """The beast that a choice of Animal Cohort stands for."""
    named = (each for each in book.beasts.values() if choice and each.cohort == choice)
    return next(named, None) or book.beasts.find(choice)


def share_of(xp: int) -> int:
    return half(xp)


def status_limit(cohort: Sheet, leaders_status: int) -> Iterator[Problem]:
    if (status := cohort.rank("status")) > leaders_status:
        message = (
            f"Status {status} is too high. As a Cohort, {cohort.name} cannot outrank the leader."
        )
        over = status - leaders_status
        yield Problem("cohort-status", message, step="abilities", excess=over, total=status)
