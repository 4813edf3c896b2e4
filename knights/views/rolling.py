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
from dice.core.d20 import D20, SUCCESSES, WINS
from knights import play_forms as forms
from knights.models import Knight
from knights.pages.sheet import SheetPage
from knights.services import keeping, rewards, rolling
from rules.pendragon import stats
from rules.pendragon.rolling import prepare
from rules.store import pendragon


@page
def panel(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = _in_play(seat, pk), valid(forms.PlanForm, request)
    sheet = knight.sheet(pendragon(seat.campaign))
    stat = stats.find(sheet, given["stat"])
    test = prepare(sheet, stat, given["modifier"])
    against, opposed = _opposition(knight, seat, given)
    odds = test.chances_against(against) if against else test.chances()
    rows = [(each, chance, each in (*SUCCESSES, *WINS)) for each, chance in odds.items()]
    context = opposed | {
        "knight": knight,
        "given": given,
        "sides": stats.pair_of(sheet, stat),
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
    plan = rolling.Plan(given["stat"], given["modifier"], _opposition(knight, seat, given)[0])
    events = rolling.roll(knight, plan, audience=given["audience"], by=seat)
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
    return _result(request, seat, knight, rolling.roll_again(knight, event, by=seat))


@action
def damage(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = _in_play(seat, pk), valid(forms.DamageForm, request)
    horse = given["horse"] and keeping.belonging(knight, given["horse"])
    event = rolling.roll_damage(knight, horse, audience=given["audience"], by=seat)
    return render(request, "dice/result.html", {"event": event})


@action
def inspire(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    rolling.choose_skill(_in_play(seat, pk), valid(forms.StatForm, request)["stat"], by=seat)


def _in_play(seat: Seat, pk: UUID) -> Knight:
    knight = own_subject(Knight, seat, pk)
    if not knight.in_play:
        raise Refusal(f"{knight} is not in play.")
    return knight


def _others(knight: Knight, seat: Seat) -> QuerySet[Knight]:
    return rewards.in_play(seat).filter(is_hidden=False).exclude(pk=knight.pk)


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
