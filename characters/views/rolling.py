"""A roll's result, and a healer's patients. `scenes` has the views that make a roll."""

from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Event, Seat, State, is_listed, seen_by
from campaigns.permissions import own_subject
from campaigns.problems import Refusal
from campaigns.text import by_name
from campaigns.views.decorators import page
from characters.models import Character
from characters.services.play import change_roll
from characters.services.play.consequences import Rolled
from rules.store import rulebook


@page
def patients(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    healer, book = own_subject(Character, seat, pk), rulebook(seat.campaign)
    others = Character.objects.filter(seen_by(seat), is_listed(), state=State.APPROVED)
    others = others.exclude(pk=healer.pk)
    recoveries = [
        (patient, special_test, count)
        for patient in by_name(others.filter(Q(injuries__gt=0) | Q(wounds__gt=0)))
        for special_test in book.special_tests.values()
        if special_test.tended_with and (count := getattr(patient, special_test.mends))
    ]
    context = {"healer": healer, "recoveries": recoveries}
    return render(request, "characters/panel/patients.html", context)


@page
def last_roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    if not (events := change_roll.open_rolls(character, seat)):
        raise Refusal(f"{character} has not rolled in this scene.")
    return result(request, seat, character, events)


def result(
    request: HttpRequest, seat: Seat, character: Character, events: list[Event]
) -> HttpResponse:
    book = rulebook(seat.campaign)
    rolls = [(event, change_roll.amendments_to(character, event, book)) for event in events]
    return _shown(request, character, rolls)


def new_result(request: HttpRequest, character: Character, shots: list[Rolled]) -> HttpResponse:
    for each in shots:
        each.event.is_undone = False  # Or drawing it would ask the database.
    rolls = [(each.event, change_roll.amendments_to_new(each)) for each in shots]
    return _shown(request, character, rolls)


def _shown(
    request: HttpRequest, character: Character, rolls: list[tuple[Event, change_roll.Offer]]
) -> HttpResponse:
    context = {"amend": "character-amend", "roller": character, "rolls": rolls}
    return render(request, "characters/result.html", context)
