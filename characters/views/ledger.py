"""The Ledger page."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import page
from campaigns.views.ledger import entries
from characters.models import Character
from rules.sifrp.economy.money import coins
from rules.store import rulebook

TOPICS = {
    "xp": ("XP", ("xp",)),
    "glory": ("Glory", ("glory",)),
    "coin": ("Coin", ("coin",)),
    "destiny": ("Destiny", ("destiny", "destiny_reserved", "destiny_spent", "destiny_burned")),
    "harm": ("Health", ("damage", "influence", "injuries", "wounds", "fatigue", "frustration")),
}


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    context = {
        "character": character,
        "subject": character,
        "invested": len(character.sheet(rulebook(seat.campaign)).benefits),
        **entries(request, seat, character, TOPICS, {"coin": coins}),
    }
    return render(request, "characters/ledger.html", context)
