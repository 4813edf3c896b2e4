"""The Narrator's page of a character."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import action, go_to, narrator_only, page, seen_subject
from campaigns.forms import valid
from campaigns.forms.narrating import AdjustForm, LeaveForm
from campaigns.models import Seat, State
from campaigns.reading import rows_of
from campaigns.services.leaving import ENDS
from campaigns.text import by_name
from characters.forms import growth as forms
from characters.forms.builder import QualityForm, RowForm
from characters.models import Character
from characters.pages.growth import GrowthPage
from characters.services import cohorts, leaving_play, narrating
from characters.standing import Standing
from houses.models import House
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    character = seen_subject(Character, seat, pk)
    standing = Standing(character, rulebook(seat.campaign))
    context = {
        "character": character,
        "subject": character,
        "page": GrowthPage(standing),
        "numbers": narrating.adjustable(standing.sheet),
        "adjustments": [
            (row, narrating.label_of(row)) for row in rows_of(character, "adjustments")
        ],
        "has_left": character.state in ENDS,
        "houses": by_name(House.objects.filter(campaign=seat.campaign, state=State.APPROVED)),
    }
    return render(request, "characters/narrator.html", context)


@action
def impose(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = _character(seat, pk)
    given = valid(QualityForm, request, book=rulebook(seat.campaign))
    messages.success(request, narrating.impose(character, **given, by=seat).text)


@action
def lift(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrating.lift(_character(seat, pk), valid(RowForm, request)["row"], by=seat)


@action
def take_away(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    event = narrating.take_away(_character(seat, pk), **valid(forms.TakeAwayForm, request), by=seat)
    messages.success(request, event.text)


@action
def adjust(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    event = narrating.adjust(_character(seat, pk), **valid(AdjustForm, request), by=seat)
    messages.success(request, event.text)


@action
def remove_adjustment(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrating.remove_adjustment(_character(seat, pk), valid(RowForm, request)["row"], by=seat)


@action
def link_cohort(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    leader, given = _character(seat, pk), valid(forms.CohortForm, request)
    cohort = given["cohort"] and seen_subject(Character, seat, given["cohort"])
    cohorts.link(leader, given["row"], cohort, by=seat)


@action
def reopen(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = _character(seat, pk)
    leaving_play.reopen(character, by=seat)
    return go_to(request, character.get_absolute_url())


@action
def leave(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    leaving_play.leave(_character(seat, pk), **valid(LeaveForm, request), by=seat)


@action
def bring_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    leaving_play.bring_back(_character(seat, pk), by=seat)


def _character(seat: Seat, pk: UUID) -> Character:
    narrator_only(seat)
    return seen_subject(Character, seat, pk)
