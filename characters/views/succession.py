"""The succession: one form, then what it would do, then doing it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.forms.household import SeenForm, SuccessionForm
from characters.household import Household
from characters.pages.succession import SuccessionPage
from characters.services.household import succession
from houses.views.access import narrators_house
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID, who: UUID) -> HttpResponse:
    house = narrators_house(seat, pk)
    people = Household(house, seat, rulebook(seat.campaign))
    shown = SuccessionPage(people, people.find(who))
    given = {name: request.GET.get(name, "") for name in SuccessionForm.base_fields}
    context: dict[str, Any] = {
        "house": house,
        "page": shown,
        "given": given if given["state"] else shown.suggested,
    }
    if "preview" in request.GET:
        try:
            events = succession.preview(house, who, _plan(request), by=seat)
            context |= {"events": events, "seen": succession.fingerprint(events)}
        except Refusal as refusal:
            context["problem"] = str(refusal)
    return render(request, "characters/household/succession.html", context)


@action
def confirm(request: HttpRequest, seat: Seat, pk: UUID, who: UUID) -> HttpResponse:
    house = narrators_house(seat, pk)
    succession.succeed(house, who, _plan(request), valid(SeenForm, request)["seen"], by=seat)
    messages.success(request, "The succession is settled.")
    return go_to(request, reverse("house-household", args=[seat.campaign_id, pk]))


def _plan(request: HttpRequest) -> succession.Succession:
    return succession.Succession(**valid(SuccessionForm, request))
