"""The catalog's qualities, sorted for one character."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices
from rules.sifrp.character.goals import goal
from rules.sifrp.character.sheet import Sheet


@dataclass(frozen=True)
class Offer:
    """Nothing of the sheet but what its row shows, so that most rows outlast a change."""

    quality: Quality
    needs: str
    advice: str
    distance: tuple[int, int]
    options: tuple[tuple[str, str], ...]
    is_pinned: bool


class Offers:
    def __init__(self, sheet: Sheet, pinned: Sequence[str]) -> None:
        self.sheet = sheet
        self.pinned = pinned

    @cached_property
    def can_take(self) -> list[Offer]:
        return [offer for offer in self._benefits if not offer.needs]

    @cached_property
    def not_yet(self) -> list[Offer]:
        """The nearest first."""
        offers = (offer for offer in self._benefits if offer.needs)
        return sorted(offers, key=lambda offer: offer.distance)

    @cached_property
    def drawbacks(self) -> list[Offer]:
        """A Flaw first, as the usual one; then those that can be taken."""
        offers = self._offers(list(self.sheet.book.drawbacks.values()))
        return sorted(offers, key=lambda offer: (not offer.quality.is_flaw, bool(offer.needs)))

    @property
    def open_drawbacks(self) -> int:
        return sum(not offer.needs for offer in self.drawbacks)

    @cached_property
    def _benefits(self) -> list[Offer]:
        return self._offers(list(self.sheet.book.benefits.values()))

    def _offers(self, qualities: list[Quality]) -> list[Offer]:
        held = {each.quality.slug for each in self.sheet.qualities}
        return [
            self._offer(each)
            for each in qualities
            if not each.is_hidden and (each.repeat != "never" or each.slug not in held)
        ]

    def _offer(self, quality: Quality) -> Offer:
        found = goal(self.sheet, quality)
        options = tuple(choices.open_options(quality, self.sheet).items())
        is_pinned = quality.slug in self.pinned
        return Offer(quality, found.needs, found.advice, found.way.distance, options, is_pinned)
