"""Characters as the Campaign and Cast pages list them."""

from typing import Any

from django.urls import reverse

from campaigns.kinds import Need
from campaigns.models import Seat, seen_by
from campaigns.views.home import the_cast, the_party
from characters.models import Character
from characters.services.household import gifts
from rules.store import rulebook


def party(seat: Seat) -> dict[str, Any]:
    people = the_party(Character.objects.select_related("house"), seat)
    return {"people": people, "book": rulebook(seat.campaign)}


def cast(seat: Seat) -> list[tuple[Character, str]]:
    ages = rulebook(seat.campaign).ages
    return [
        (each, f"{ages[each.age]} · {each.house}" if each.house else str(ages[each.age]))
        for each in the_cast(Character.objects.select_related("house"), seat)
    ]


def asked_of_the_head(seat: Seat) -> list[Need]:
    """The Head of House may let others spend the house's Influence."""
    heads = Character.objects.filter(player=seat, is_head=True).select_related("house")
    return [
        Need(
            each.subject,
            each.title,
            f"{each.asked_by} asks you as Head of House",
            reverse("house-household", args=[seat.campaign_id, head.house_id]) + "#asked",
            "Answer",
        )
        for head in heads
        if head.house
        for each in gifts.asked_of(head.house, gifts.INFLUENCE)
        .filter(seen_by(seat, "subject__"))
        .select_related("asked_by__account")
    ]
