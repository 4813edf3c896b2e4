"""Characters as the Campaign and Cast pages list them."""

from typing import Any

from campaigns.models import Seat
from campaigns.views.home import the_cast, the_party
from characters.models import Character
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
