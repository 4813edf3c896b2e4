"""The Campaign page: the party, their house, and what waits for this seat."""

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns import kinds, needs
from campaigns.models import Seat, State, Subject, is_listed, known_to
from campaigns.models.subjects import LIVING, OFF_THE_ROSTER, PARTY, UNFINISHED, for_a_list
from campaigns.permissions import S
from campaigns.text import by_name
from campaigns.views.campaign import seated
from campaigns.views.decorators import page
from campaigns.web.context import is_htmx


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not (seat.is_narrator or seat.viewed_by or is_htmx(request)):
        for note in kinds.ARRIVALS:
            note(seat)
    context = kinds.sections(kinds.HOME_SECTIONS, seat)
    living = (each for each in context["people"] if each.state in LIVING)
    has_no_character = not seat.is_narrator and all(each.player != seat for each in living)
    if has_no_character and context.get("needs"):
        # The ways to create one fill a phone's first screen.
        context["sections"].sort(key=lambda each: each != needs.TEMPLATE)
    context |= {
        "seats": seated(seat),
        "has_no_character": has_no_character,
        "has_archived": Subject.objects.filter(known_to(seat), state=State.ARCHIVED).exists(),
    }
    return render(request, "campaigns/home.html", context)


@page
def my_sheet(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The character that this player most likely wants, or the Campaign page if there is none."""
    mine = seat.subjects.filter(PARTY)
    building = mine.filter(state__in=UNFINISHED)
    if found := mine.filter(state=State.APPROVED).first() or building.last():
        return redirect(found)
    messages.info(request, "You have no character yet. Create one here.")
    return redirect(seat.campaign)


def the_party(people: QuerySet[S], seat: Seat) -> list[S]:
    """The players' characters: the seat's own first, and those in play before the others."""
    named = _listed(people.filter(PARTY).select_related("player__account"), seat)
    return sorted(named, key=lambda each: (each.player != seat, not each.in_play))


def the_cast(people: QuerySet[S], seat: Seat) -> list[S]:
    return _listed(people.filter(is_listed(), ~PARTY), seat)


def _listed(people: QuerySet[S], seat: Seat) -> list[S]:
    return by_name(for_a_list(people.filter(known_to(seat), ~Q(state__in=OFF_THE_ROSTER))))
