"""The only place where a house reads its characters, which belong to the app above."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns.models import Seat, State, Subject, Visibility
from campaigns.text import by_name
from houses.models import House
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses import household
from rules.sifrp.houses.stewardship import acting_steward
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Member:
    subject: Subject
    sheet: Sheet
    is_head: bool
    is_steward: bool

    def titles_for(self, seat: Seat) -> list[str]:
        posts_only = not (self.subject.is_open or seat.is_narrator)
        return household.titles(
            self.sheet, is_head=self.is_head, is_steward=self.is_steward, posts_only=posts_only
        )


def members(house: House, book: Rulebook) -> list[Member]:
    living = house.members.filter(state=State.APPROVED).prefetch_related(
        "ranks", "languages", "qualities", "bought_off", "items", "adjustments"
    )
    return [
        Member(each, each.sheet(book), each.is_head, each.is_steward) for each in by_name(living)
    ]


def steward(house: House, people: list[Member], book: Rulebook) -> Sheet | None:
    """The one named; else whoever acts for them; else the Head of House."""
    if named := next((each for each in people if each.is_steward), None):
        return named.sheet
    if house.acting_steward:
        ranks = house.acting_status, house.acting_stewardship
        return acting_steward(book, house.acting_steward, *ranks)
    return next((each.sheet for each in people if each.is_head), None)


def speaks_for(house: House, seat: Seat) -> bool:
    """Whether this seat plays the Head of House or the Steward."""
    posts = Q(is_head=True) | Q(is_steward=True)
    return house.members.filter(posts, state=State.APPROVED, player=seat).exists()


def why_not_visibility(house: Subject, visibility: str) -> str:
    """An open sheet names its house, and a player works with their own house's numbers."""
    if visibility == Visibility.OPEN:
        return ""
    belongs = Q(character__house=house.pk) | Q(character__birth_house=house.pk)
    members = Subject.objects.filter(belongs, visibility=Visibility.OPEN)
    members = members.exclude(state=State.ABANDONED)
    if played := members.exclude(player=None).first():
        return f"{house} must stay Open, because a player’s character belongs to it: {played}."
    if visibility == Visibility.HIDDEN and (named := members.first()):
        return f"The sheet of {named} names {house}. Set {named} to Known or Hidden first."
    return ""
