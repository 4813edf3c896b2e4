"""A bout's page, and the joust's actions."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from dice.real import dice_for
from rules.sifrp.tourneys.joust.passes import Aim
from rules.store import rulebook
from tourneys.access import bout_for, contest_for
from tourneys.bracket.services import MOVED_ON
from tourneys.joust import forms, services
from tourneys.joust.bout_page import BoutPage
from tourneys.joust.telling import rides
from tourneys.models import Bout, Contest, Contestant

KIND = "joust"


def bout(request: HttpRequest, seat: Seat, found: Bout) -> HttpResponse:
    context = {"bout": found, "contest": found.contest, "page": BoutPage(found, seat)}
    return render(request, "tourneys/joust/bout.html", context)


@action
def draw(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.draw(_joust_for(seat, pk), by=seat, **valid(forms.SettingsForm, request))


@action
def settings(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.change_settings(_joust_for(seat, pk), by=seat, **valid(forms.SettingsForm, request))


@action
def ride_together(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    contest = _joust_for(seat, pk)
    services.ride_together(contest, valid(forms.TogetherForm, request)["bouts"], by=seat)


@action
def stance(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    found, given = (
        bout_for(seat, pk),
        valid(forms.StanceForm, request, book=rulebook(seat.campaign)),
    )
    services.choose_stance(
        found,
        _own_side(found, seat, given["side"]),
        given["stance"],
        aim=given["aim"] or Aim.SHIELD,
        by_hand=given["by_hand"],
        seen=given["seen"],
        by=seat,
    )


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    found, given = bout_for(seat, pk), valid(forms.RollForm, request)
    side, seen = _own_side(found, seat, given["side"]), given["seen"]
    with dice_for(request, seat) as dice:
        services.roll(found, side, given["step"], given["options"], seen=seen, by=seat, dice=dice)


@action
def change(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    found, given = bout_for(seat, pk), valid(forms.ChangeForm, request)
    side, seen = _own_side(found, seat, given["side"]), given["seen"]
    with dice_for(request, seat) as dice:
        services.change_roll(
            found, side, given["roll"], given["change"], seen=seen, by=seat, dice=dice
        )


@action
def harm(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    found, given = bout_for(seat, pk), valid(forms.HarmForm, request)
    wound = given["answer"] == forms.WOUND
    services.take_harm(
        found,
        _own_side(found, seat, given["side"]),
        injuries=0 if wound else int(given["answer"]),
        wound=wound,
        damage=given["damage"],
        seen=given["seen"],
        by=seat,
    )


@action
def give_up(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    found, given = bout_for(seat, pk), valid(forms.SideForm, request)
    services.give_up(found, _own_side(found, seat, given["side"]), seen=given["seen"], by=seat)


@action
def name_winner(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    found, given = bout_for(seat, pk), valid(forms.SideForm, request)
    services.name_winner(found, given["side"], seen=given["seen"], by=seat)


@action
def ride(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    services.ride(bout_for(seat, pk), by=seat, **valid(forms.RideForm, request))


@action
def fight_on_foot(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    services.fight_on_foot(bout_for(seat, pk), by=seat, **valid(forms.SeenForm, request))
    return go_to(request, reverse("scene", args=[seat.campaign_id]))


@action
def fate(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    found = bout_for(seat, pk)
    _check_rides(seat, found.victor)
    given = valid(forms.FateForm, request, book=rulebook(seat.campaign))
    services.choose_fate(found, given["fate"], by=seat)


def _joust_for(seat: Seat, pk: UUID) -> Contest:
    narrator_only(seat)
    if (contest := contest_for(seat, pk)).kind != KIND:
        raise Http404
    return contest


def _own_side(found: Bout, seat: Seat, side: int) -> int:
    _check_rides(seat, found.sides[side])
    return side


def _check_rides(seat: Seat, rider: Contestant | None) -> None:
    if not rider:
        raise Refusal(MOVED_ON)
    if not rides(seat, rider.entrant.subject):
        raise PermissionDenied(f"{rider} is not your character.")
