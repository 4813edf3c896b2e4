from django import template

from campaigns.models import Campaign, Seat
from characters.models import Character
from characters.services.family import aging
from rules.store import rulebook

register = template.Library()


@register.filter
def years_in(character: Character, campaign: Campaign) -> int | None:
    """None without a year of birth, or before it."""
    born, year = character.born, campaign.year
    return None if born is None or born > year else year - born


@register.filter
def new_band(character: Character, campaign: Campaign) -> aging.NewBand | None:
    return aging.new_band(character, campaign.year, rulebook(campaign))


@register.filter
def undecided_ages(seat: Seat) -> list[aging.NewBand]:
    return aging.undecided(seat)
