"""The Household page, and characters' places in a house."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only, seen_subject
from campaigns.views.decorators import action, page
from campaigns.views.entry import showing_messages
from campaigns.views.responses import go_to
from characters.forms import household as forms
from characters.forms.builder import RowForm
from characters.household import Household
from characters.models import Character
from characters.pages.household import HouseholdPage
from characters.services.household import membership, named_people
from houses.models import House
from houses.views.access import narrators_house
from houses.views.field_errors import errors_at_fields
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house = seen_subject(House, seat, pk)
    if not house.in_play:
        return go_to(request, house.get_absolute_url())
    shown = HouseholdPage(Household(house, seat, rulebook(seat.campaign)))
    return render(request, "characters/household/page.html", {"house": house, "page": shown})


@showing_messages
@action
def write(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = narrators_house(seat, pk), valid(forms.PersonForm, request)
    key = given.pop("row")
    with errors_at_fields(request, seat):
        event = named_people.write(house, key, named_people.Entry(**given), by=seat)
    messages.success(request, event.text)


@action
def remove_person(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    named_people.remove_person(narrators_house(seat, pk), valid(RowForm, request)["row"], by=seat)


@action
def steward(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = narrators_house(seat, pk)
    character = seen_subject(Character, seat, valid(forms.StewardForm, request)["character"])
    membership.name_steward(house, character, by=seat)


@showing_messages
@action
def acting_steward(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = narrators_house(seat, pk)
    with errors_at_fields(request, seat):
        membership.name_acting_steward(house, **valid(forms.ActingStewardForm, request), by=seat)


@action
def move(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    character, given = seen_subject(Character, seat, pk), valid(forms.MoveForm, request)
    house = given["house"] and seen_subject(House, seat, given["house"])
    messages.success(request, membership.move(character, house, given["reason"], by=seat).text)
