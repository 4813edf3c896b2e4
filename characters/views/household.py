"""Characters' places in a house."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import action, narrator_only, page, seen_subject
from campaigns.forms import valid
from campaigns.models import Seat
from characters.forms import ActingStewardForm, StewardForm
from characters.models import Character
from characters.services import household
from houses.models import House


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    return render(request, "houses/frame.html", {"house": seen_subject(House, seat, pk)})


@action
def steward(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    house = seen_subject(House, seat, pk)
    character = seen_subject(Character, seat, valid(StewardForm, request)["character"])
    household.name_steward(house, character, by=seat)


@action
def acting_steward(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    house = seen_subject(House, seat, pk)
    household.name_acting_steward(house, **valid(ActingStewardForm, request), by=seat)
