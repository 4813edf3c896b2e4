"""What the campaign allows a generated character: its house's Status, and the posts still free."""

from dataclasses import replace
from functools import cached_property

from django.db.models import Q

from campaigns.models import Seat, Visibility, known_to
from campaigns.models.subjects import LIVING
from characters.models import Character
from characters.validation import CharacterValidation
from houses.models import House, Post
from rules.sifrp import generator
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.people import Age
from rules.sifrp.character.checks import STATUS_WITHOUT_A_HOUSE
from rules.sifrp.houses.household import benefit_of
from rules.sifrp.ranks import FREE_RANK
from rules.sifrp.rulebook import Rulebook
from rules.store import catalog_key

# What an ordinary minor house allows. More would have to be lowered on joining, and that would
# cancel the starting coin.
STATUS_BEFORE_A_HOUSE = 4


class Birth:
    """A house, or none, as a place for one more character. `but` is its draft, if any."""

    def __init__(
        self, seat: Seat, house: House | None, book: Rulebook, but: Character | None = None
    ) -> None:
        self.seat, self.house, self.book, self.but = seat, house, book, but

    def why_not(self, archetype: Archetype, age: Age | None, sex: str) -> str:
        """Empty if a new character here can have the archetype."""
        limits = self.limits(archetype)
        return self.post_taken(archetype) or generator.why_not(
            archetype, self.book, age, sex, limits
        )

    def post_taken(self, archetype: Archetype) -> str:
        if not (holder := self._holders.get(archetype.station)):
            return ""
        post = "a Head" if archetype.station == "head" else "an heir"
        return f"{self.house} already has {post}{f', {holder}' if holder.is_known else ''}."

    def limits(self, archetype: Archetype | None) -> generator.Limits:
        if not self.house:
            return generator.Limits(highest_status=self._status_without_a_house)
        highest = self.house.highest_status(self.book)
        # A Head who is only a name gives way to a character, if the Narrator approves.
        replaces = archetype and archetype.station == "head" and "head" not in self._holders
        return generator.Limits(
            highest_status=highest,
            head_status=None if replaces else self._head_status,
            has_heir="heir" in self._holders,
            realm=self.house.realm,
        )

    @cached_property
    def awaited_house(self) -> str:
        """For someone who has no house because the group has none in play yet."""
        if self.house or any(each.in_play for each in self._known_houses):
            return ""
        first = next(iter(self._known_houses), None)
        now = f"{first} is not in play yet" if first else "The group has no house yet"
        return f"{now}, so your character starts without a house. The Narrator can add them later."

    @cached_property
    def _known_houses(self) -> list[House]:
        houses = House.objects.filter(campaign=self.seat.campaign_id, visibility=Visibility.OPEN)
        return list(houses.filter(state__in=LIVING).defer("entry"))

    @property
    def _status_without_a_house(self) -> int:
        if not self.awaited_house:
            return STATUS_WITHOUT_A_HOUSE
        rolled = (each.highest_status(self.book) for each in self._known_houses if each.influence)
        return min(next(rolled, STATUS_BEFORE_A_HOUSE), STATUS_WITHOUT_A_HOUSE)

    @cached_property
    def _holders(self) -> dict[str, Character]:
        """By station. Drafts count, so that two players do not both arrive as the heir."""
        if not self.house:
            return {}
        members = self.house.members.filter(state__in=LIVING)
        members = members.exclude(pk=self.but.pk) if self.but else members
        if not self.seat.is_narrator:  # The rules already tell a player that there is a Head.
            members = members.filter(known_to(self.seat) | Q(is_head=True))
        found = {}
        for station in ("head", "heir"):
            entry = catalog_key(
                self.seat.campaign, "qualities", benefit_of(station, self.book).slug
            )
            if holder := members.filter(qualities__entry=entry).order_by("-is_head").first():
                found[station] = holder
        return found

    @cached_property
    def _head_status(self) -> int | None:
        """A Head's that players cannot see is not given away: it counts as the house's highest."""
        assert self.house
        highest = self.house.highest_status(self.book)
        if head := self._holders.get("head"):
            return head.rank("status") if head.is_open else highest
        lord = self.house.positions.filter(post=Post.LORD).first()
        return (lord.status or highest) if lord else None


def limits_of(
    validation: CharacterValidation, archetype: Archetype | None, by: Seat
) -> generator.Limits:
    """For a draft under way. A rank that was lowered, and a Status rolled or chosen, stay."""
    character, sheet = validation.character, validation.sheet
    limits = Birth(by, character.house, validation.book, character).limits(archetype)
    highest = validation.highest_status
    if not sheet.has_station("ward"):
        highest = min(highest, limits.highest_status)
    if character.serves:
        highest = min(highest, character.serves.character.rank("status"))
    kept = {key for key in validation.book.abilities if sheet.rank(key) < FREE_RANK}
    is_chosen = sheet.rank("status") != FREE_RANK and not character.pinned
    if is_chosen or "status" in validation.rolls or "coin" in validation.rolls:
        kept.add("status")
    has_coin = "coin" in validation.rolls and not character.was_reopened
    return replace(limits, highest_status=highest, kept=frozenset(kept), coin_is_rolled=has_coin)
