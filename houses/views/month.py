"""A house's month, and the quiet stretch."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.access import action, narrator_only, page, seen_subject
from campaigns.forms import valid
from campaigns.forms.screen import MonthForm
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from dice.real import dice_for
from houses import people
from houses.forms.month import PointForm, QuietForm, RollForm, SettleForm
from houses.models import House
from houses.pages import month as pages
from houses.services import fortunes, months, quiet
from rules.sifrp.houses import settling
from rules.sifrp.houses.quiet import Policy
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house = seen_subject(House.objects.prefetch_related("holdings"), seat, pk)
    if not house.in_play:
        return redirect(house)
    return render(
        request, "houses/month/page.html", pages.context(house, seat, rulebook(seat.campaign))
    )


@action
def take_point(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    fortunes.take_point(_spoken_for(seat, pk), **valid(PointForm, request), by=seat)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = _spoken_for(seat, pk), valid(RollForm, request)
    # Both buttons share a form, so that they share its choice of Influence.
    if "call" in request.POST:
        fortunes.call_for_roll(house, **given, by=seat)
        return
    with dice_for(request, seat) as dice:
        fortunes.roll(house, **given, by=seat, dice=dice)


@action
def agree(request: HttpRequest, seat: Seat, pk: UUID, proposal: UUID) -> None:
    """As at the desk, without leaving the page."""
    narrator_only(seat)
    house = seen_subject(House, seat, pk)
    asked = get_object_or_404(house.requests, pk=proposal, kind=fortunes.PROPOSAL)
    requests.grant(asked, by=seat, version=house.version)


@page
def preview(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    house, book = seen_subject(House, seat, pk), rulebook(seat.campaign)
    try:
        given = valid(SettleForm, request)
        rolled = get_object_or_404(house.events, pk=given["roll"], details__has_key="riders")
        if given["moves"] and not given["override"]:
            settling.check_range(book.fortunes[rolled.details["roll"]["fortune"]], given["moves"])
        context = pages.preview(house.estate(book), rolled, given["moves"])
    except Refusal as refusal:
        context = {"why_not": str(refusal)}
    return render(request, "houses/month/preview.html", context)


@action
def settle(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    house, given = seen_subject(House, seat, pk), valid(SettleForm, request)
    fortunes.settle(house, given.pop("roll"), **given, by=seat)


@action
def take_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    months.take_back(seen_subject(House, seat, pk), **valid(MonthForm, request), by=seat)


@action
def pass_quietly(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(QuietForm, request)
    policy = Policy(given["every"], given["gains"], given["losses"])
    ending = quiet.pass_quietly(given["month"], given["months"], policy, by=seat)
    messages.success(request, ending.text)


def _spoken_for(seat: Seat, pk: UUID) -> House:
    house = seen_subject(House, seat, pk)
    if not (seat.is_narrator or people.speaks_for(house, seat)):
        raise PermissionDenied(f"Only its Head and its Steward speak for {house}.")
    return house
