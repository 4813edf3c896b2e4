"""Setting a tourney up. All but entering and withdrawing is the Narrator's."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from tourneys import leaving
from tourneys.access import (
    check_runs,
    contest_for,
    narrators_contest,
    narrators_tourney,
    tourneys_for,
)
from tourneys.games import game_of
from tourneys.models import Contestant, Entrant
from tourneys.setup import attracting, entering, filling, forms, holding, schedule


@action
def hold(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    tourney = holding.hold(**valid(forms.HoldForm, request, seat=seat), by=seat)
    return go_to(request, tourney.get_absolute_url())


@action
def announce(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    holding.announce(narrators_tourney(seat, pk), by=seat)


@action
def change(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    holding.change(narrators_tourney(seat, pk), **valid(forms.TourneyForm, request), by=seat)


@action
def end(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    holding.end(narrators_tourney(seat, pk), by=seat)


@action
def delete(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    holding.delete(narrators_tourney(seat, pk), by=seat)
    return go_to(request, reverse("tourneys", args=[seat.campaign_id]))


@action
def invite(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    tourney = narrators_tourney(seat, pk)
    attracting.invite(tourney, **valid(forms.InviteForm, request, seat=seat), by=seat)


@action
def add_contest(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    schedule.add(narrators_tourney(seat, pk), **valid(forms.NameForm, request), by=seat)


@action
def change_contest(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    contest, given = narrators_contest(seat, pk), valid(game_of(seat.campaign).prize_form, request)
    schedule.change(contest, given["name"], given["pennies"], given["glory"], by=seat)


@action
def remove_contest(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    schedule.remove(contest := narrators_contest(seat, pk), by=seat)
    return go_to(request, contest.tourney.get_absolute_url())


@action
def call_off(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    schedule.call_off(narrators_contest(seat, pk), by=seat)


@action
def fill(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    filling.fill(narrators_contest(seat, pk), **valid(forms.FillForm, request), by=seat)


@action
def enter(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    contest = contest_for(seat, pk)
    entering.enter(contest, list(valid(forms.EnterForm, request, seat=seat)["characters"]), by=seat)


@action
def withdraw(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    contestant = get_object_or_404(Contestant, contest__tourney__in=tourneys_for(seat), pk=pk)
    check_runs(seat, contestant)
    if (seen := valid(forms.WithdrawForm, request)["seen"]) is None:
        entering.withdraw(contestant, by=seat)
    else:
        leaving.withdraw(contestant, seen, by=seat)


@action
def keep(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    entering.keep(get_object_or_404(Entrant, tourney__in=tourneys_for(seat), pk=pk), by=seat)
