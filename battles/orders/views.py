"""A battle's page."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from battles.access import battle_for
from battles.orders.page import Lit, Page
from campaigns.models import Seat
from campaigns.views.decorators import page
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battle = battle_for(seat, pk)
    shown = Page(battle, seat, rulebook(seat.campaign))
    return render(request, "battles/battle.html", {"battle": battle, "page": shown, "lit": Lit()})
