"""The catalog's qualities, sorted for one character."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.sifrp import choices
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.goals import Goal, goal
from rules.sifrp.sheet import Sheet


@dataclass(frozen=True)
class Offer:
    goal: Goal
    options: dict[str, str]
    is_pinned: bool

    @property
    def quality(self) -> Quality:
        return self.goal.quality


class Offers:
    def __init__(self, sheet: Sheet, pinned: Sequence[str]) -> None:
        self.sheet = sheet
        self.pinned = pinned

    @cached_property
    def can_take(self) -> list[Offer]:
        return [offer for offer in self._benefits if not offer.goal.needs]

    @cached_property
    def not_yet(self) -> list[Offer]:
        """The nearest first."""
        offers = (offer for offer in self._benefits if offer.goal.needs)
        return sorted(offers, key=lambda offer: offer.goal.way.distance)

    @cached_property
    def drawbacks(self) -> list[Offer]:
        """A Flaw first, as the usual one; then those that can be taken."""
        offers = self._offers(list(self.sheet.book.drawbacks.values()))
        return sorted(offers, key=lambda offer: (not offer.quality.is_flaw, bool(offer.goal.needs)))

    @cached_property
    def _benefits(self) -> list[Offer]:
        return self._offers(list(self.sheet.book.benefits.values()))

    def _offers(self, qualities: list[Quality]) -> list[Offer]:
        held = {each.quality.slug for each in self.sheet.qualities}
        return [
            Offer(
                goal(self.sheet, each),
                choices.open_options(each, self.sheet),
                each.slug in self.pinned,
            )
            for each in qualities
            if not each.is_hidden and (each.repeat != "never" or each.slug not in held)
        ]
