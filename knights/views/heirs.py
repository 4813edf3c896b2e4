"""Choosing an heir."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import action, page
from families.models import Person
from knights.forms.heirs import HeirForm, InheritForm
from knights.models import Knight
from knights.pages.family import choice_of_heir
from knights.services.family import heirs, inheriting
from knights.views.builder import to_the_builder
from knights.views.sheet import SENT, render_tab


@page
def choose(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    context = choice_of_heir(own_subject(Knight, seat, pk), seat)
    return render_tab(request, seat, pk, "knights/family/heir.html", **context)


@action
def begin(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = own_subject(Knight, seat, pk), valid(HeirForm, request)
    # The service looks among those whom the seat may know, so no id tells of a hidden person.
    person = Person(pk=given["person"]) if given["person"] else None
    heir = heirs.begin(knight, person, given["name"], given["relation"] or "", by=seat)
    return to_the_builder(request, heir)


@action
def inherit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    inheriting.seek(own_subject(Knight, seat, pk), valid(InheritForm, request)["person"], by=seat)
    messages.success(request, "The inheritance is passed on." if seat.is_narrator else SENT)
