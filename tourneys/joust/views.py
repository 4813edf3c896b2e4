"""A bout's page, and the joust's actions."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from dice.real import dice_for
from rules.sifrp.tourneys.joust.passes import Aim
from rules.store import rulebook
from tourneys.access import bout_for, check_runs, narrators_contest
from tourneys.bracket.forms import SeenForm, SideForm, TogetherForm
from tourneys.joust import forms, services
from tourneys.joust.bout_page import BoutPage
from tourneys.models import Bout

KIND = "joust"


def bout(request: HttpRequest, seat: Seat, found: Bout) -> HttpResponse:
    context = {"bout": found, "contest": found.contest, "page": BoutPage(found, seat)}
    return render(request, "tourneys/joust/bout.html", context)


@action
def draw(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.draw(narrators_contest(seat, pk, KIND), by=seat, **valid(forms.SettingsForm, request))


@action
def settings(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.change_settings(
        narrators_contest(seat, pk, KIND), by=seat, **valid(forms.SettingsForm, request)
    )


@action
def ride_together(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    contest = narrators_contest(seat, pk, KIND)
    services.ride_together(contest, valid(TogetherForm, request)["bouts"], by=seat)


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
    found, given = bout_for(seat, pk), valid(SideForm, request)
    services.give_up(found, _own_side(found, seat, given["side"]), seen=given["seen"], by=seat)


@action
def name_winner(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    found, given = bout_for(seat, pk), valid(SideForm, request)
    services.name_winner(found, given["side"], seen=given["seen"], by=seat)


@action
def ride(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    services.ride(bout_for(seat, pk), by=seat, **valid(forms.RideForm, request))


@action
def fight_on_foot(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    narrator_only(seat)
    services.fight_on_foot(bout_for(seat, pk), by=seat, **valid(SeenForm, request))
    return go_to(request, reverse("scene", args=[seat.campaign_id]))


@action
def fate(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    found = bout_for(seat, pk)
    check_runs(seat, found.victor)
    given = valid(forms.FateForm, request, book=rulebook(seat.campaign))
    services.choose_fate(found, given["fate"], by=seat)


def _own_side(found: Bout, seat: Seat, side: int) -> int:
    check_runs(seat, found.sides[side])
    return side
