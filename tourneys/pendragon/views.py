from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from dice.real import dice_for
from rules.pendragon.jousts.catalog import JOUST, MELEE
from tourneys.access import bout_for, check_runs, narrators_contest, narrators_tourney, tourneys_for
from tourneys.bracket.forms import SideForm, TogetherForm
from tourneys.forms import RoundForm
from tourneys.models import Meeting
from tourneys.pendragon import forms, friendly, rewards
from tourneys.pendragon.joust import services as joust
from tourneys.pendragon.melee import services as melee


@action
def start_friendly(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    bout = friendly.start(**valid(forms.FriendlyForm, request, seat=seat), by=seat)
    return go_to(request, bout.get_absolute_url())


@action
def end(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    tourney, checks = narrators_tourney(seat, pk), request.POST.getlist("checks")
    rewards.end(tourney, **valid(forms.EndForm, request), checks=checks, by=seat)


@action
def draw(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    joust.draw(narrators_contest(seat, pk, JOUST), by=seat)


@action
def ride_together(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    contest = narrators_contest(seat, pk, JOUST)
    joust.ride_together(contest, valid(TogetherForm, request)["bouts"], by=seat)


@action
def ride(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    bout, given = bout_for(seat, pk), valid(forms.RideForm, request)
    check_runs(seat, bout.sides[given["side"]])
    with dice_for(request, seat) as dice:
        joust.ride(bout, **given, by=seat, dice=dice)


@action
def give_up(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    bout, given = bout_for(seat, pk), valid(SideForm, request)
    check_runs(seat, bout.sides[given["side"]])
    joust.give_up(bout, given["side"], seen=given["seen"], by=seat)


@action
def name_winner(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    bout, given = bout_for(seat, pk), valid(SideForm, request)
    joust.name_winner(bout, given["side"], seen=given["seen"], by=seat)


@action
def start_melee(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    melee.start(narrators_contest(seat, pk, MELEE), **valid(forms.TeamsForm, request), by=seat)


@action
def fight(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    among = Meeting.objects.filter(contest__tourney__in=tourneys_for(seat), bout=None)
    meeting, given = get_object_or_404(among.with_names(), pk=pk), valid(forms.TapForm, request)
    check_runs(seat, meeting.sides[given["side"]])
    with dice_for(request, seat) as dice:
        melee.fight(meeting, **given, by=seat, dice=dice)


@action
def end_round(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    melee.end_round(narrators_contest(seat, pk, MELEE), **valid(RoundForm, request), by=seat)
