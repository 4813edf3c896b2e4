"""Rolling from the sheet."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import action, own_subject, page
from campaigns.forms import valid
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.services.calls import awaiting
from dice.core.d20 import D20, SUCCESSES, WINS
from dice.real import dice_for
from knights.forms import play as forms
from knights.models import Knight
from knights.pages.sheet import SheetPage
from knights.services import calls, keeping, rewards, rolling, spirits
from rules.pendragon import stats
from rules.pendragon.rolling import prepare
from rules.pendragon.winter import AGING_FACES
from rules.store import pendragon


@page
def panel(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = _in_play(seat, pk), valid(forms.PlanForm, request)
    sheet = knight.sheet(pendragon(seat.campaign))
    plan, opposed = _plan(knight, seat, given)
    is_veiled = bool(plan.call and plan.call.is_veiled and not seat.is_narrator)
    stat, against = stats.find(sheet, plan.stat), plan.against
    test = (replace(plan, call=None) if is_veiled else plan).test(sheet)
    odds = test.chances_against(against) if against else test.chances()
    rows = [(each, chance, each in (*SUCCESSES, *WINS)) for each, chance in odds.items()]
    context = opposed | {
        "knight": knight,
        "given": given,
        "is_veiled": is_veiled,
        "sides": () if plan.call else stats.pair_of(sheet, stat),
        "test": test,
        "against": against,
        "odds": rows,
        "success": sum(chance for _, chance, is_good in rows if is_good),
        "others": _others(knight, seat),
    }
    return render(request, "knights/sheet/panel.html", context)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = _in_play(seat, pk), valid(forms.PlanForm, request)
    plan = _plan(knight, seat, given)[0]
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
    horse = given["horse"] and keeping.belonging(knight, given["horse"])
    with dice_for(request, seat) as dice:
        event = rolling.roll_damage(knight, horse, audience=given["audience"], by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})


@action
def inspire(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    rolling.choose_skill(_in_play(seat, pk), valid(forms.StatForm, request)["stat"], by=seat)


@action
def fail_task(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    with dice_for(request, seat, first_throw=AGING_FACES) as dice:
        event = spirits.fail_task(_in_play(seat, pk), by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})


def _in_play(seat: Seat, pk: UUID) -> Knight:
    knight = own_subject(Knight, seat, pk)
    if not knight.in_play:
        raise Refusal(f"{knight} is not in play.")
    return knight


def _plan(knight: Knight, seat: Seat, given: dict[str, Any]) -> tuple[rolling.Plan, dict[str, Any]]:
    """With what the panel shows of an opponent. A called roll has none."""
    if given["call"]:
        call = awaiting(knight, given["call"])
        stat = calls.stat_for(knight.sheet(pendragon(seat.campaign)), call)
        return rolling.Plan(stat, given["modifier"], call=call), {}
    against, opposed = _opposition(knight, seat, given)
    return rolling.Plan(given["stat"], given["modifier"], against), opposed


def _others(knight: Knight, seat: Seat) -> QuerySet[Knight]:
    """Only a hidden knight's rolls are secret enough to name another."""
    others = rewards.in_play(seat).exclude(pk=knight.pk)
    return others if knight.is_hidden else others.filter(is_hidden=False)


def _opposition(
    knight: Knight, seat: Seat, given: dict[str, Any]
) -> tuple[D20 | None, dict[str, Any]]:
    """What is rolled against the knight, if anything, and what the panel shows of its owner."""
    if not given["opponent"]:
        return None if given["against"] is None else D20("Opponent", given["against"]), {}
    opponent = get_object_or_404(_others(knight, seat), pk=given["opponent"])
    sheet = opponent.sheet(pendragon(seat.campaign))
    stat = stats.answering(sheet, given["their_stat"], given["stat"])
    test = replace(prepare(sheet, stat, given["their_modifier"]), name=f"{opponent}’s {stat.name}")
    return test, {"opponent": opponent, "their_stat": stat, "theirs": stats.by_heading(sheet)}


def _result(request: HttpRequest, seat: Seat, knight: Knight, events: list[Event]) -> HttpResponse:
    shown, last = SheetPage(knight, pendragon(seat.campaign)), events[-1]
    stat = stats.of(shown.sheet).get(last.details["stat"])
    earned = last.details["roll"]["succeeds"] and last.audience != Audience.SECRET
    is_opposite = last.follows and last.follows.details["stat"] != last.details["stat"]
    is_open = stat and stat.takes_checks and stat.key not in knight.checks
    context = {
        "knight": knight,
        "page": shown,
        "events": events,
        "last": last,
        "to_check": stat if earned and is_open and not is_opposite else None,
        "can_roll_again": rolling.can_roll_again(knight, shown.sheet, last, seat),
    }
    return render(request, "knights/sheet/result.html", context)
