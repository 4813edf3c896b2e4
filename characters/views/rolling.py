"""Rolling from the sheet."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import action, own_subject, page
from campaigns.forms import valid
from campaigns.models import Seat
from characters.forms import TestForm
from characters.models import Character
from characters.services.rolling import roll_test
from rules.sifrp.pools import build_test
from rules.store import rulebook


@page
def panel(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    sheet = character.sheet(rulebook())
    given = valid(TestForm, request, sheet=sheet)
    test, ability = (
        build_test(sheet, given["attempt"]).test,
        given["attempt"].test.partition(".")[0],
    )
    context = {
        "character": character,
        "given": given,
        "key": request.GET["test"],
        "test": test,
        "ability": sheet.book.abilities[ability],
        "specialties": sheet.book.specialties_of[ability],
    }
    if given["difficulty"] is not None:
        context["success"] = test.success(given["difficulty"])
    return render(request, "characters/panel.html", context)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    given = valid(TestForm, request, sheet=character.sheet(rulebook()))
    event = roll_test(
        character,
        given["attempt"],
        difficulty=given["difficulty"],
        audience=given["audience"],
        by=seat,
    )
    return render(request, "dice/result.html", {"event": event})
