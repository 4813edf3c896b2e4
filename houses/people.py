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

    @property
    def titles(self) -> list[str]:
        return household.titles(self.sheet, is_head=self.is_head, is_steward=self.is_steward)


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


def is_named_on_a_sheet(house: House) -> bool:
    """As the house or birth house of anyone whom the players can see, in play or not."""
    seen = house.members.model.objects.filter(visibility=Visibility.OPEN)
    return seen.filter(Q(house=house) | Q(birth_house=house)).exists()
