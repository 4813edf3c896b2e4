"""Who holds a house's heir holdings, for the pages of the app below."""

from uuid import UUID

from django import template

from campaigns.models import Seat
from characters.household import Household, HouseholdMember
from houses.models import House
from rules.store import rulebook

register = template.Library()


@register.simple_tag
def heirs_by_the_line(house: House, seat: Seat) -> dict[UUID, HouseholdMember]:
    """By holding, the dearest first. Those whom a holding names are left out."""
    people = Household(house, seat, rulebook(seat.campaign))
    if not (house.in_play and any(not row.name for row in people.heir_holdings.values())):
        return {}
    return {e.holding.pk: e for e in people.heirs if e.holding and e.follows_the_line}
