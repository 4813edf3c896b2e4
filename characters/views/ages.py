"""A year of birth, and the age band that the Narrator applies as the years pass."""

from uuid import UUID

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only, own_subject, seen_subject
from campaigns.views.decorators import action, page
from characters.forms.family import BandForm, BornForm
from characters.models import SHEET_ROWS, Character
from characters.services.family import aging, birth_years
from rules.sifrp.character.aging import flaws_to_offer
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    book, found = rulebook(seat.campaign), aging.new_bands(seat, seat.campaign.year)
    prefetch_related_objects([each.character for each in found], *SHEET_ROWS)
    rows = [(each, flaws_to_offer(each.character.sheet(book), each.band)) for each in found]
    context = {
        "undecided": [row for row in rows if not row[0].is_declined],
        "declined": [row for row in rows if row[0].is_declined],
    }
    return render(request, "characters/family/ages.html", context)


@action
def born(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(BornForm, request)
    year = given["born"] if given["years"] is None else seat.campaign.year - given["years"]
    birth_years.set_born(character, year, by=seat)


@action
def apply(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    character = seen_subject(Character, seat, pk)
    aging.apply(character, **valid(BandForm, request, book=rulebook(seat.campaign)), by=seat)


@action
def decline(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    character = seen_subject(Character, seat, pk)
    given = valid(BandForm, request, book=rulebook(seat.campaign))
    aging.decline(character, given["seen"], by=seat)
