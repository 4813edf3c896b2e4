"""Rolling from the sheet."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.models import Event, Seat
from campaigns.permissions import own_subject
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from dice.real import dice_for
from knights.forms import play as forms
from knights.models import Knight
from knights.pages.rolling import Panel, result
from knights.services import passion_states, rolling, sheet_edits
from rules.pendragon.winter.phase import AGING_FACES


@page
def panel(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown = Panel(_in_play(seat, pk), seat, valid(forms.PlanForm, request))
    return render(request, "knights/sheet/panel.html", shown.context())


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = _in_play(seat, pk), valid(forms.PlanForm, request)
    plan = Panel(knight, seat, given).plan()
    with dice_for(request, seat) as dice:
        events = rolling.roll(knight, plan, audience=given["audience"], by=seat, dice=dice)
    return _result(request, seat, knight, events)


@page
def last_roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight = _in_play(seat, pk)
    if not (event := rolling.latest(knight, seat)):
        raise Refusal(f"{knight} has not rolled yet.")
    return _result(request, seat, knight, [each for each in (event.follows, event) if each])


@action
def roll_again(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = _in_play(seat, pk), valid(forms.EventForm, request)
    event = get_object_or_404(knight.events.seen_by(seat), pk=given["event"])
    with dice_for(request, seat) as dice:
        events = rolling.roll_again(knight, event, by=seat, dice=dice)
    return _result(request, seat, knight, events)


@action
def damage(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = _in_play(seat, pk), valid(forms.DamageForm, request)
    horse = given["horse"] and sheet_edits.belonging(knight, given["horse"])
    with dice_for(request, seat) as dice:
        event = rolling.roll_damage(knight, horse, audience=given["audience"], by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})


@action
def inspire(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    rolling.choose_skill(_in_play(seat, pk), valid(forms.StatForm, request)["stat"], by=seat)


@action
def fail_task(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    with dice_for(request, seat, first_throw=AGING_FACES) as dice:
        event = passion_states.fail_task(_in_play(seat, pk), by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})


def _in_play(seat: Seat, pk: UUID) -> Knight:
    knight = own_subject(Knight, seat, pk)
    if not knight.in_play:
        raise Refusal(f"{knight} is not in play.")
    return knight


def _result(request: HttpRequest, seat: Seat, knight: Knight, events: list[Event]) -> HttpResponse:
    return render(request, "knights/sheet/result.html", result(knight, seat, events))
