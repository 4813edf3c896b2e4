"""What the Household page shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Request
from campaigns.services.sent_back import sent_back
from campaigns.text import by_name
from characters.household import Household, HouseholdMember
from characters.services.household import gifts
from houses.models import HouseHolding, Post
from rules.sifrp.houses import household
from rules.sifrp.houses.spending import spendable


@dataclass(frozen=True)
class Place:
    """A line of the household: someone in a post, or a post to fill."""

    key: str
    post: str
    label: str
    member: HouseholdMember | None = None
    holding: HouseHolding | None = None
    status: int | None = None
    note: str = ""
    flag: str = ""


@dataclass(frozen=True)
class Giver:
    member: HouseholdMember
    barred: str


class HouseholdPage:
    posts = Post.choices

    def __init__(self, people: Household) -> None:
        self.people, self.house, self.seat = people, people.house, people.seat
        self.book, self.estate = people.book, people.estate

    @cached_property
    def places(self) -> list[Place]:
        return [self._head(), *self._heirs(), *self._others()]

    @cached_property
    def holdings(self) -> list[tuple[HouseHolding, str]]:
        return [(row, self._invested(row)) for row in self.people.heir_holdings.values()]

    @cached_property
    def unnamed(self) -> list[HouseholdMember]:
        """The characters that a name could be linked to."""
        return by_name(each for each in self.people.characters if not each.person)

    @cached_property
    def members(self) -> list[tuple[HouseholdMember, list[str]]]:
        return [
            (each, household.titles(each.sheet, is_head=own.is_head, is_steward=own.is_steward))
            for each in by_name(self.people.characters)
            if each.sheet and (own := each.character)
        ]

    @property
    def steward(self) -> str:
        """Who rolls House Fortunes, in a sentence."""
        house, head = self.house, self.people.head
        if named := next(filter(self.people.is_steward, self.people.characters), None):
            return f"{named} is Steward, and rolls House Fortunes."
        if house.acting_steward:
            ranks = f"Status {house.acting_status} and Stewardship {house.acting_stewardship}B"
            return f"{house.acting_steward} acts as Steward, with {ranks}."
        if head and head.character and head.character.is_head and head.is_present:
            return f"No Steward is named, so {head} rolls House Fortunes."
        return "There is no Steward to roll House Fortunes."

    @cached_property
    def givers(self) -> list[Giver]:
        return [
            Giver(each, household.why_no_gifts(each.sheet))
            for each in by_name(self.people.characters)
            if each.character and each.sheet and each.character.is_run_by(self.seat)
        ]

    @cached_property
    def consents(self) -> bool:
        return gifts.consents_for(self.house, self.seat)

    @cached_property
    def to_answer(self) -> list[Request]:
        return list(gifts.asked_of(self.house, gifts.INFLUENCE)) if self.consents else []

    @cached_property
    def waiting(self) -> list[Request]:
        asked = gifts.asked_of(self.house, gifts.GLORY, gifts.INFLUENCE)
        return list(asked.filter(subject__player=self.seat))

    @cached_property
    def sent_back(self) -> list[Request]:
        asked = Request.objects.filter(kind__in=gifts.REQUESTS, key=str(self.house.pk))
        return sent_back(asked, self.seat)

    @property
    def wealth_price(self) -> int:
        return household.wealth_price(self.book)

    @property
    def coffer_share(self) -> float:
        return self.house.coffer / self.wealth_price

    @property
    def die_price(self) -> int:
        return household.dice_price(self.book, 1)

    @property
    def free_influence(self) -> int:
        return spendable(self.estate, "influence")

    @property
    def dice_afforded(self) -> int:
        return household.dice_afforded(self.estate)

    def _head(self) -> Place:
        head, highest = self.people.head, self.estate.highest_status
        if not head:
            return Place("lord", Post.LORD, Post.LORD.label, note=f"Status {highest} at most")
        status, flag = self.people.head_status, ""
        if status > highest:
            flag = f"The house's Influence bears a Status of {highest} at most."
        elif head.character and not head.holds("head"):
            flag = "Their sheet lacks the benefit Head of House."
        return Place("lord", Post.LORD, Post.LORD.label, head, status=status, flag=flag)

    def _heirs(self) -> Iterator[Place]:
        people = self.people
        held = {people.holding_of(each): each for each in people.heirs}
        for row in people.heir_holdings.values():
            label = self.book.holdings[row.slug].name
            yield self._heir(str(row.pk), label, held.get(row), row)
        for each in people.heirs:
            if not people.holding_of(each):
                yield self._heir(str(each.key), Post.HEIR.label, each, None)

    def _heir(
        self, key: str, label: str, heir: HouseholdMember | None, row: HouseHolding | None
    ) -> Place:
        due = self.people.due_to(heir or HouseholdMember())
        status = (heir and heir.own_status) or due
        note = f"{row.invested['influence']} Influence" if row else "No Influence is invested"
        flag = f"As an heir, their Status should be {due}." if status != due else ""
        return Place(key, Post.HEIR, label, heir, row, status, note, flag)

    def _others(self) -> Iterator[Place]:
        people, brought = self.people, household.retainers(self.estate)
        for post in (Post.MAESTER, Post.SEPTON, Post.LORD, Post.OTHER):
            named = by_name(each for each in people.at(post) if each is not people.head)
            label = str((Post.OTHER if post == Post.LORD else post).label)
            flag = f"{people.head} holds the seat." if post == Post.LORD else ""
            for each in named:
                status = each.own_status
                yield Place(str(each.key), post, label, each, status=status, flag=flag)
            if post in brought and not named:
                yield Place(post, post, label, note="Comes with a finished holding")

    def _invested(self, row: HouseHolding) -> str:
        return f"{self.book.holdings[row.slug]}, {row.invested['influence']} Influence"
