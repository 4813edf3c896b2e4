"""The catalog's qualities for one character: a few suggestions, and one group or search at a time.

Working out what each of 150 qualities needs is most of the page's time, so only what is shown is.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.browsing import Chapter, matching
from rules.sifrp.browsing.keywords import keywords
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices
from rules.sifrp.character.goals import goal
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.suggestions import suggested_benefits, suggested_drawbacks

LONGEST_SEARCH = 100
GROUPS = {
    "ability": ("Ability benefits", "Talents, trades and learning"),
    "fate": ("Fate benefits", "Luck, rank, wealth and companions"),
    "heritage": ("Heritage benefits", "Bloodlines and birth"),
    "martial": ("Martial benefits", "Weapons, armor and command"),
    "social": ("Social benefits", "Charm, intrigue and reputation"),
    "drawback": ("All drawbacks", "Weaknesses, habits and misfortunes"),
}


@dataclass(frozen=True)
class Offer:
    """Nothing of the sheet but what its row shows, so that most rows outlast a change."""

    quality: Quality
    needs: str
    advice: str
    distance: tuple[int, int]
    options: tuple[tuple[str, str], ...]
    is_pinned: bool
    why: str = ""  # It is suggested.


@dataclass(frozen=True)
class Listing:
    can_take: list[Offer]
    not_yet: list[Offer]  # The nearest first.


@dataclass(frozen=True)
class Group:
    slug: str
    name: str
    about: str
    count: int
    listing: Listing | None  # Of the group that is open.


class Offers:
    def __init__(self, sheet: Sheet, pinned: Sequence[str], archetype: str = "") -> None:
        self.sheet = sheet
        self.pinned = pinned
        self.archetype = sheet.book.archetypes.get(archetype)

    def suggested(self, *, drawbacks: bool) -> list[Offer]:
        if drawbacks:
            found = suggested_drawbacks(self.sheet, self.archetype)
        else:
            found = suggested_benefits(self.sheet, self.archetype, self.pinned)
        offers = (self._offer(quality, why) for quality, why in found)
        return [each for each in offers if not each.needs]

    def groups(self, opened: str, *, drawbacks: bool) -> list[Group]:
        found = []
        for slug, (name, about) in GROUPS.items():
            members = [each for each in self._on_offer if each.group == slug]
            if members and (slug == "drawback") == drawbacks:
                listing = self._listing(members) if slug == opened else None
                found.append(Group(slug, name, about, len(members), listing))
        return found

    def search(self, query: str, *, drawbacks: bool) -> Listing:
        kind = [each for each in self._on_offer if each.is_drawback == drawbacks]
        chapter = Chapter("", "", lambda book: kind, keywords=keywords)
        found = matching(chapter, self.sheet.book, query[:LONGEST_SEARCH], "")
        return self._listing(self.sheet.book.qualities[each.slug] for each in found)

    @cached_property
    def _on_offer(self) -> list[Quality]:
        held = {each.quality.slug for each in self.sheet.qualities}
        return [
            each
            for each in self.sheet.book.qualities.values()
            if not each.is_hidden and (each.repeat != "never" or each.slug not in held)
        ]

    def _listing(self, qualities: Iterable[Quality]) -> Listing:
        offers = [self._offer(each) for each in qualities]
        not_yet = sorted((each for each in offers if each.needs), key=lambda each: each.distance)
        return Listing([each for each in offers if not each.needs], not_yet)

    def _offer(self, quality: Quality, why: str = "") -> Offer:
        found = goal(self.sheet, quality)
        options = tuple(choices.open_options(quality, self.sheet).items())
        is_pinned = quality.slug in self.pinned
        return Offer(
            quality, found.needs, found.advice, found.way.distance, options, is_pinned, why
        )
