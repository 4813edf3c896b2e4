"""A horse's page, its barding and recovery, and an Animal Cohort's sheet.

`scenes` has the views that mount a horse and hurt it.
"""

from uuid import UUID

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only, own_subject, seen_subject
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.forms import horses as forms
from characters.models import SHEET_ROWS, Character
from characters.pages.horses import HorsePage, healers
from characters.services.growth import animals
from characters.services.horses import barding, recovery
from dice.real import dice_for
from rules.sifrp.character import horses
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID, horse: UUID) -> HttpResponse:
    character, book = seen_subject(Character, seat, pk), rulebook(seat.campaign)
    prefetch_related_objects([character], *SHEET_ROWS)
    sheet = character.sheet(book)
    if not (character.has_played and (found := horses.find(sheet, horse))):
        return go_to(request, character.get_absolute_url())
    context = {
        "character": character,
        "subject": character,
        "book": book,
        "horse": found,
        "animal": next(each for each in character.items.all() if each.pk == horse).animal,
        "page": HorsePage(character, sheet, found, seat),
        "can_act": character.is_run_by(seat) and character.in_play,
    }
    return render(request, "characters/horse.html", context)


@action
def wear(request: HttpRequest, seat: Seat, pk: UUID, horse: UUID) -> None:
    character = own_subject(Character, seat, pk)
    barding.wear(character, horse, **valid(forms.BardingForm, request), by=seat)


@action
def buy_barding(request: HttpRequest, seat: Seat, pk: UUID, horse: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.NewBardingForm, request, book=rulebook(seat.campaign))
    barding.buy(character, horse, **given, by=seat)


@action
def recover(request: HttpRequest, seat: Seat, pk: UUID, horse: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    given = valid(forms.RecoveryForm, request, book=rulebook(seat.campaign))
    if given["healer"]:
        given["healer"] = get_object_or_404(Character, healers(character), pk=given["healer"])
    with dice_for(request, seat) as dice:
        event = recovery.roll(character, horse, **given, by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})


@action
def animal(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse | None:
    leader, given = own_subject(Character, seat, pk), valid(forms.AnimalForm, request)
    if not given["animal"]:
        return go_to(request, animals.give_sheet(leader, given["row"], by=seat).get_absolute_url())
    narrator_only(seat)
    animals.link(leader, given["row"], seen_subject(Character, seat, given["animal"]), by=seat)
    return None
