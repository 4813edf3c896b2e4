"""The characters' part of the Narrator page."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.long_lists import long_by_name
from campaigns.models import Seat, is_listed
from campaigns.permissions import narrator_only
from campaigns.text import by_name
from campaigns.views.decorators import action
from campaigns.words import listed
from characters.forms.gear import AwardForm
from characters.services.narrator import rewards


def party(seat: Seat) -> dict[str, Any]:
    characters = rewards.in_play(seat).filter(is_listed())
    return {
        "played": by_name(characters.exclude(player=None)),
        "unplayed": long_by_name(characters.filter(player=None)),
        "spenders": by_name(characters.filter(destiny_spent__gt=0)),
    }


@action
def award(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(AwardForm, request, among=rewards.in_play(seat))
    chosen = given.pop("characters")
    if given.pop("whole_party"):
        chosen |= rewards.party(seat)
    rewards.award(list(chosen), **given, by=seat)
    messages.success(request, f"Awarded to {listed(chosen)}.")


@action
def refresh_destiny(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    rewards.refresh_destiny(by=seat)
    messages.success(request, "Spent Destiny has come back.")
