from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import seen_subject
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.views.decorators import action, page
from campaigns.views.entry import showing_messages
from houses.forms import actions as forms
from houses.forms.parts import BookForm, MovesForm
from houses.models import House
from houses.pages import actions as pages
from houses.proposals import CustomAction, HostTournament, HouseAction, ManageResources, WageWar
from houses.services import actions, battles
from houses.views.access import narrators_house, spoken_for
from houses.views.field_errors import errors_at_fields
from rules.store import rulebook

FORMS: dict[str, tuple[type[BookForm], type[HouseAction]]] = {
    "manage": (forms.ManageForm, ManageResources),
    "tournament": (forms.TournamentForm, HostTournament),
    "war": (forms.WarForm, WageWar),
    "custom": (forms.CustomForm, CustomAction),
}


@page
def foresee(request: HttpRequest, seat: Seat, pk: UUID, kind: str) -> HttpResponse:
    """What a form would do as it stands, or why it would not."""
    house, book = seen_subject(House, seat, pk), rulebook(seat.campaign)
    shown: dict[str, Any]
    try:
        given = _given(request, seat, kind)
        assert isinstance(given, ManageResources | HostTournament)
        shown = pages.foreseen(house.estate(book), given)
    except Refusal as refusal:
        shown = {"why": str(refusal)}
    return render(request, "houses/actions/foreseen.html", shown)


@action
def act(request: HttpRequest, seat: Seat, pk: UUID, kind: str) -> None:
    house = spoken_for(seat, pk)
    calendar.hold(seat, valid(forms.MonthSeenForm, request)["month"])
    actions.act(house, _given(request, seat, kind), by=seat)


@action
def confirm(request: HttpRequest, seat: Seat, pk: UUID, proposal: UUID) -> None:
    proposals = narrators_house(seat, pk).requests.filter(kind=actions.PROPOSAL)
    asked = get_object_or_404(proposals, pk=proposal)
    given = valid(MovesForm, request, book=rulebook(seat.campaign))
    actions.confirm(asked, given["moves"], by=seat)


@showing_messages
@action
def battle(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = narrators_house(seat, pk)
    calendar.hold(seat, valid(forms.MonthSeenForm, request)["month"])
    book, foe = rulebook(seat.campaign), battles.foe_of(battles.war_of(house, seat.campaign.month))
    with errors_at_fields(request, seat):
        given = valid(forms.BattleForm, request, book=book, house=house, foe=foe)
    battles.record_battle(house, losses=given.pop("moves"), **given, by=seat)


def _given(request: HttpRequest, seat: Seat, kind: str) -> HouseAction:
    form, details = FORMS[kind]
    return details(**valid(form, request, book=rulebook(seat.campaign)))
