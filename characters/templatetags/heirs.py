"""Who holds a house's heir holdings, for the pages of the app below."""

from uuid import UUID

from django import template

from campaigns.models import Seat
from characters.household import Household, HouseholdMember
from houses.models import House
from houses.pages.house import HEADINGS
from houses.pages.household import Listed, with_heir
from rules.store import rulebook

register = template.Library()


@register.simple_tag
def heirs_by_the_line(house: House, seat: Seat) -> dict[UUID, HouseholdMember]:
    """By holding, the dearest first. Those whom a holding names are left out."""
    return _by_the_line(Household(house, seat, rulebook(seat.campaign)))


@register.simple_tag
def with_heirs(
    house: House, seat: Seat, held: dict[str, list[str]], listed: list[Listed]
) -> dict[str, object]:
    """The house's page names an heir by the line as it names any other."""
    people = Household(house, seat, rulebook(seat.campaign))
    if not (filled := _by_the_line(people)):
        return {"held": held, "listed": listed}
    names = []
    for row in people.heir_holdings.values():
        heir, kind = filled.get(row.pk), people.book.holdings[row.slug].name
        names.append(f"{name} ({kind})" if (name := heir or row.name) else kind)
        if heir:
            listed = with_heir(listed, str(heir), heir.character, row, people.book)
    return {"held": held | {HEADINGS["heir"]: names}, "listed": listed}


def _by_the_line(people: Household) -> dict[UUID, HouseholdMember]:
    if not (people.house.in_play and any(not row.name for row in people.heir_holdings.values())):
        return {}
    return {e.holding.pk: e for e in people.heirs if e.holding and e.follows_the_line}
