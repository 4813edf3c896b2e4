"""Characters as the Campaign and Cast pages list them."""

from typing import Any

from django.urls import reverse

from campaigns.kinds import Need
from campaigns.models import Seat
from campaigns.services.cast import in_brief
from campaigns.views.home import the_cast, the_party
from characters.models import Character
from characters.services.household import posts
from rules.store import rulebook


def party(seat: Seat) -> dict[str, Any]:
    people = the_party(Character.objects.select_related("house"), seat)
    return {"people": people, "book": rulebook(seat.campaign)}


def left_out(seat: Seat) -> list[Need]:
    """Only until the house's first House Fortunes, since a character may want no house."""
    found = posts.without_a_house(seat.campaign_id) if seat.is_narrator else []
    house = posts.players_house(seat.campaign_id) if found else None
    if not house or house.turns.exists():
        return []
    url = reverse("house-household", args=[seat.campaign_id, house.pk])
    return [Need(each, f"{each} has no house", f"Can join {house}", url, "Open") for each in found]


def cast(seat: Seat) -> list[tuple[Character, str]]:
    book = rulebook(seat.campaign)

    def about(each: Character) -> str:
        house = each.house if each.house and each.house.is_known_to(seat) else None
        is_seen = each.is_open or seat.is_narrator
        kind = book.beasts[each.beast] if each.beast else book.ages[each.present_age]
        bond = "Animal Cohort" if each.beast and each.serves_id else house
        parts = (kind, bond) if is_seen else (house, in_brief(each.description))
        return " · ".join(str(part) for part in parts if part)

    # Hundreds of people share a few houses, and no row shows their longer texts.
    brief = Character.objects.defer("concept", "notes", "states", "used", "harmed_on")
    people = the_cast(brief.prefetch_related("house"), seat)
    return [(each, about(each)) for each in people]
