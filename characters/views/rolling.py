"""Rolling from the sheet."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import action, own_subject, page
from campaigns.forms import valid
from campaigns.models import Event, Seat, State, seen_by
from campaigns.problems import Refusal
from characters.forms.play import AmendForm, PlanForm
from characters.models import Character
from characters.pages.panel import Panel
from characters.services import amending, rolling, settings
from dice.real import dice_for
from rules.store import rulebook


@page
def panel(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character, book = own_subject(Character, seat, pk), rulebook(seat.campaign)
    given = valid(PlanForm, request, book=book)
    plan, others = given["plan"], named_others(character, seat, given)
    bare = settings.framed(character, plan, others, book)
    plan = replace(bare.plan, ticks=plan.ticks)
    shown = Panel(bare, plan, sees_all=seat.is_narrator)
    context = {
        "character": character,
        "book": book,
        "given": given,
        "plan": plan,
        "panel": shown,
        "prepared": shown.prepared,
        "problem": shown.problem or rolling.why_not(character, shown.prepared, others, seat),
        "others": others_in_play(character, seat).only("name"),
    }
    return render(request, "characters/panel/panel.html", context)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    given = valid(PlanForm, request, book=rulebook(seat.campaign))
    others = named_others(character, seat, given)
    with dice_for(request, seat) as dice:
        events = rolling.roll_test(
            character, given["plan"], others, audience=given["audience"], by=seat, dice=dice
        )
    return result(request, seat, character, events)


@page
def last_roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    if not (events := amending.open_rolls(character, seat)):
        raise Refusal(f"{character} has not rolled in this scene.")
    return result(request, seat, character, events)


@action
def amend(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character, given = own_subject(Character, seat, pk), valid(AmendForm, request)
    event = get_object_or_404(Event.objects.seen_by(seat), subject=character, pk=given["event"])
    with dice_for(request, seat) as dice:
        amending.amend_roll(character, event, given["amendment"], by=seat, dice=dice)
    return result(request, seat, character, amending.open_rolls(character, seat))


def result(
    request: HttpRequest, seat: Seat, character: Character, events: list[Event]
) -> HttpResponse:
    book = rulebook(seat.campaign)
    rolls = [(event, amending.amendments_to(character, event, book)) for event in events]
    return render(request, "characters/result.html", {"character": character, "rolls": rolls})


def named_others(character: Character, seat: Seat, given: dict[str, Any]) -> settings.Others:
    if not (given["opponent"] or given["healer"]):
        return settings.NOBODY
    among = others_in_play(character, seat)
    opponent, healer = (
        given[role] and get_object_or_404(among, pk=given[role]) for role in ("opponent", "healer")
    )
    if healer and healer.is_hidden and not character.is_hidden:
        raise Refusal(f"{healer} is hidden, and their Healing would show in the roll.")
    return settings.Others(opponent, healer)


def others_in_play(character: Character, seat: Seat) -> QuerySet[Character]:
    on_stage = [pk for setting in settings.SETTINGS for pk in setting.opponents(character)]
    # Even the Narrator's roll for an open character is read by the players.
    nameable = seen_by(seat) if character.is_hidden else seen_by(seat) & Q(is_hidden=False)
    known = Character.objects.filter(nameable | Q(pk__in=on_stage), state=State.APPROVED)
    return known.exclude(pk=character.pk)
