"""A battle's page, and what its leaders do there."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from battles.access import battle_for
from battles.orders import forms, rounds, services
from battles.orders.choosing import Choosing
from battles.orders.page import FIGHTING, Page
from battles.orders.showing import Showing
from battles.people.page import PeoplePage
from battles.people.roster import PHASES
from battles.siege.page import SiegePage
from campaigns.forms import valid
from campaigns.long_lists import is_fold_filled
from campaigns.models import Seat
from campaigns.views.decorators import action, page
from dice.real import dice_for
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown = _page(request, seat, pk)
    battle, people = shown.battle, PeoplePage(shown)
    context: dict[str, Any] = {"battle": battle, "page": shown}
    context |= {"people": people, "siege": SiegePage(shown)}
    if not battle.is_fought and (
        battle.step in PHASES or is_fold_filled(request, "characters", people.fold_size)
    ):
        shown.read_sheets()
    if battle.step in FIGHTING:
        # Whatever in the address no longer makes sense is simply not selected.
        form = forms.OrderForm(request.GET)
        form.is_valid()
        given = form.cleaned_data
        order = forms.order_of(given, is_narrator=seat.is_narrator)
        modifier = given.get("modifier") or 0
        choosing = Choosing(shown, order, given["options"], given.get("leader"), modifier)
        now = Showing(shown, choosing.lit)
        card = choosing.unit and now.card(choosing.unit)
        context |= {"now": now, "choosing": choosing, "lit": choosing.lit, "card": card}
    return render(request, "battles/battle.html", context)


def _page(request: HttpRequest, seat: Seat, pk: UUID) -> Page:
    """The answer to an order is drawn from what `give` read, where that still holds."""
    known: Page | None = getattr(request, "battle_page", None)
    if known and known.battle.pk == pk:
        return known
    return Page(battle_for(seat, pk), seat, rulebook(seat.campaign))


@action
def initiative(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.InitiativeForm, request)
    with dice_for(request, seat) as dice:
        services.roll_initiative(battle, given["leader"], given["options"], by=seat, dice=dice)


@action
def give(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.OrderForm, request)
    order = forms.order_of(given, is_narrator=seat.is_narrator)
    with dice_for(request, seat) as dice:
        after = services.give(
            battle,
            order,
            given["options"],
            modifier=given["modifier"] or 0,
            leader=given["leader"],
            seen=given["seen"],
            by=seat,
            dice=dice,
        )
    request.battle_page = after  # type: ignore[attr-defined]


@action
def rally(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.RallyForm, request)
    services.rally(battle, given["unit"], leader=given["leader"], seen=given["seen"], by=seat)


@action
def pass_turn(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.PassForm, request)
    services.pass_turn(battle, given["leader"], seen=given["seen"], by=seat)


@action
def change_roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.ChangeForm, request)
    with dice_for(request, seat) as dice:
        services.change(battle, given["event"], given["amendment"], by=seat, dice=dice)


@action
def next_step(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.SeenForm, request)
    rounds.next_step(battle, seen=given["seen"], by=seat)
