"""What the Household page shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Request
from campaigns.pictures.initials import initials
from campaigns.services.sent_back import sent_back
from campaigns.text import by_name
from characters.household import Household, HouseholdMember
from characters.models import Character
from characters.pages.line import LinePage
from characters.services.household import gifts, posts
from families.kin import Relative
from houses.models import HouseHolding, Position, Post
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
    is_elsewhere: bool = False  # Their sheet, and so its titles, belong to another house.

    @property
    def name(self) -> str:
        return str(self.member or (self.holding.name if self.holding else ""))

    @property
    def initials(self) -> str:
        return initials(self.name) if self.name else "?"

    @property
    def roles(self) -> list[str]:
        """The post, and then any title that the household or the sheet adds."""
        member = self.member or HouseholdMember()
        roles = [self.label, member.position.title if member.position else ""]
        if member.sheet and (own := member.character) and not self.is_elsewhere:
            roles += household.titles(
                member.sheet,
                is_head=own.is_head,
                is_steward=own.is_steward,
                posts_only=member.hides_numbers,
            )
        said = [Post.OTHER.label, *[Post.HEIR.label] * (self.post == Post.HEIR)]
        others = [each for each in dict.fromkeys(roles[1:]) if each and each not in said]
        first = [self.label] * (self.label != Post.OTHER.label or not others)
        return [*first, *(each for each in others if each != self.label)]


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
        at_posts = [self._head(), *self._heirs(), *self._others()]
        placed, other = [each.member for each in at_posts], str(Post.OTHER.label)
        return at_posts + [
            Place(str(each.key), Post.OTHER, other, each, status=each.own_status)
            for each in by_name(self.people.characters)
            if each not in placed
        ]

    @cached_property
    def could_join(self) -> list[Character]:
        campaign = self.seat.campaign_id
        found = [each for each in posts.without_a_house(campaign) if each.is_run_by(self.seat)]
        return found if found and posts.players_house(campaign) == self.house else []

    @cached_property
    def holdings(self) -> list[tuple[HouseHolding, str]]:
        return [(row, self._invested(row)) for row in self.people.heir_holdings.values()]

    @cached_property
    def with_sheets(self) -> list[HouseholdMember]:
        return by_name(filter(self.people.is_own, self.people.everyone))

    @cached_property
    def unnamed(self) -> list[HouseholdMember]:
        """The characters that a name could be linked to."""
        return by_name(each for each in self.people.characters if not each.position)

    @cached_property
    def relatives(self) -> list[Relative]:
        """Those of the Head's family who could be given a post, and have no sheet."""
        kin, head = self.people.kin, self.people.last_head
        family = kin.family(head.relative.id) if head and head.relative else set()
        family |= {e.id for e in kin.people.values() if e.house and e.house.pk == self.house.pk}
        family -= set(Position.objects.filter(person__in=family).values_list("person", flat=True))
        return by_name(each for each in kin.in_order(family) if not (each.is_dead or each.sheet))

    @cached_property
    def line(self) -> LinePage:
        return LinePage(self.people)

    @property
    def awaiting_successor(self) -> HouseholdMember | None:
        head = self.people.last_head
        return head if head and head.has_left else None

    @property
    def steward(self) -> str:
        """Who rolls House Fortunes, in a sentence."""
        house, head = self.house, self.people.head
        if named := next(filter(self.people.is_steward, self.people.characters), None):
            return f"{named} is Steward, and rolls House Fortunes."
        if house.acting_steward:
            ranks = f"Status {house.acting_status} and Stewardship {house.acting_stewardship}B"
            return f"{house.acting_steward} is the Steward, with {ranks}."
        if head and head.character and head.character.is_head and head.is_present:
            return f"The house has no Steward, so {head} rolls House Fortunes."
        can_choose = self.seat.is_narrator and self.people.characters
        how = " Tap Edit beside a character to choose one." if can_choose else ""
        return f"The house has no Steward, so nobody can roll House Fortunes.{how}"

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
        if head.hides_numbers:
            return Place("lord", Post.LORD, Post.LORD.label, head)
        status, flag = self.people.head_status, ""
        if status > highest:
            flag = f"The house's Influence allows Status {highest} at most."
        elif head.character and not head.holds("head"):
            flag = f"{head} does not have the benefit Head of House."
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
        own = heir.own_status if heir else None
        note = f"{row.invested['influence']} Influence invested" if row else "no Influence invested"
        # What is due to an heir follows from the Head's Status.
        if heir and heir.character and not self.people.is_own(heir):
            return Place(key, Post.HEIR, label, heir, row, own, note, is_elsewhere=True)
        if any(each and each.hides_numbers for each in (heir, self.people.head)):
            return Place(key, Post.HEIR, label, heir, row, own, note)
        status = own or due
        flag = f"An heir's Status should be {due}." if status != due else ""
        return Place(key, Post.HEIR, label, heir, row, status, note, flag)

    def _others(self) -> Iterator[Place]:
        people, brought = self.people, household.retainers(self.estate)
        for post in (Post.MAESTER, Post.SEPTON, Post.LORD, Post.OTHER):
            named = by_name(each for each in people.at(post) if each is not people.head)
            label = str((Post.OTHER if post == Post.LORD else post).label)
            flag = f"{people.head} is the Head of House now." if post == Post.LORD else ""
            for each in named:
                status = each.own_status
                yield Place(str(each.key), post, label, each, status=status, flag=flag)
            if post in brought and not named:
                yield Place(post, post, label, note="comes with a holding")

    def _invested(self, row: HouseHolding) -> str:
        return f"{self.book.holdings[row.slug]}, {row.invested['influence']} Influence"
