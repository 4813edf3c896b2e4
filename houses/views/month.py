"""A house's month, and skipping months."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.forms import valid
from campaigns.forms.narrator_page import MonthForm
from campaigns.models import Seat
from campaigns.permissions import narrator_only, seen_subject
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.views.decorators import action, page
from houses.events import FortuneRolled
from houses.forms.month import PointForm, QuietForm, SettleForm
from houses.models import House
from houses.pages import month as pages
from houses.services import fortunes, months, skip_months
from houses.views.access import narrators_house, spoken_for
from rules.sifrp.houses.skipped_months import Policy
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house = seen_subject(House.objects.prefetch_related("holdings"), seat, pk)
    if not house.in_play:
        return redirect(house)
    house.campaign = seat.campaign
    context = pages.context(house, seat, rulebook(seat.campaign))
    return render(request, "houses/month/page.html", context)


@action
def take_point(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    fortunes.take_point(spoken_for(seat, pk), **valid(PointForm, request), by=seat)


@action
def agree(request: HttpRequest, seat: Seat, pk: UUID, proposal: UUID) -> None:
    """As under Requests, without leaving the page."""
    house = narrators_house(seat, pk)
    asked = get_object_or_404(house.requests, pk=proposal, kind=fortunes.PROPOSAL)
    requests.grant(asked, by=seat, version=house.version)


@page
def preview(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house, book = narrators_house(seat, pk), rulebook(seat.campaign)
    try:
        given = valid(SettleForm, request)
        rolled = get_object_or_404(house.events, pk=given["roll"], kind=FortuneRolled.kind)
        estate = house.estate(book)
        context = pages.preview(estate, rolled, given["moves"], override=given["override"])
    except Refusal as refusal:
        context = {"why_not": str(refusal)}
    return render(request, "houses/month/preview.html", context)


@action
def settle(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = narrators_house(seat, pk), valid(SettleForm, request)
    fortunes.settle(house, given.pop("roll"), **given, by=seat)


@action
def take_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    months.take_back(narrators_house(seat, pk), **valid(MonthForm, request), by=seat)


@action
def pass_quietly(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(QuietForm, request)
    policy = Policy(given["every"], given["gains"], given["losses"])
    ending = skip_months.pass_quietly(given["month"], given["months"], policy, by=seat)
    messages.success(request, ending.text)
