"""Healing. Anyone may treat a character whose sheet they can see."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Event, Seat
from campaigns.permissions import narrator_only, own_subject, seen_subject
from campaigns.views.decorators import action, page
from campaigns.words import listed
from dice.real import dice_for
from knights.forms import healing as forms
from knights.models import Knight
from knights.pages.healing import HealingPage
from knights.services.health import healing


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    pk = valid(forms.PatientForm, request)["patient"]
    shown = HealingPage(seat, pk and seen_subject(Knight, seat, pk).pk)
    return render(request, "knights/healing/page.html", {"page": shown})


@action
def first_aid(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = seen_subject(Knight, seat, pk), valid(forms.FirstAidForm, request, seat=seat)
    with dice_for(request, seat) as dice:
        return _result(request, healing.give_first_aid(knight, **given, by=seat, dice=dice))


@action
def chirurgery(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = seen_subject(Knight, seat, pk), valid(forms.HealerForm, request, seat=seat)
    with dice_for(request, seat) as dice:
        return _result(request, healing.give_chirurgery(knight, **given, by=seat, dice=dice))


@action
def rest(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, given = own_subject(Knight, seat, pk), valid(forms.RestForm, request, seat=seat)
    messages.success(request, healing.rest(knight, **given, by=seat).text)


@action
def rest_the_party(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    events = healing.rest_the_party(**valid(forms.PartyRestForm, request, seat=seat), by=seat)
    messages.success(request, f"Rested: {listed(each.subject_name for each in events)}.")


@action
def by_hand(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    healing.heal_by_hand(own_subject(Knight, seat, pk), **valid(forms.ByHandForm, request), by=seat)


@action
def exert(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    healing.exert(own_subject(Knight, seat, pk), **valid(forms.ExertionForm, request), by=seat)


@action
def set_need(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    healing.set_need(seen_subject(Knight, seat, pk), **valid(forms.NeedForm, request), by=seat)


def _result(request: HttpRequest, events: list[Event]) -> HttpResponse:
    return render(request, "knights/healing/result.html", {"events": events})
