from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from battles.access import battle_for, battles_for
from battles.models import BattleHit, Combatant
from battles.orders import rounds
from battles.people import acting, forms, joining, rolls, roster
from battles.people.roster import Place
from campaigns.forms import valid
from campaigns.models import Event, Seat, Visibility
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from characters.forms.play import AmendForm
from characters.pages.panel import Panel
from characters.services.play import change_roll
from dice.real import dice_for
from rules.sifrp.rolling.plans import prepare
from rules.sifrp.warfare.people import actions
from rules.sifrp.warfare.people import rolls as roll_rules
from rules.store import rulebook


@action
def join(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    given = valid(forms.JoinForm, request, battle=battle_for(seat, pk), seat=seat)
    joining.join(given["host"], [given["character"]], by=seat)


@action
def leave(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    place = own_place(seat, pk)
    with place.battle.in_the_log():
        joining.leave(place, by=seat)
        if place.battle.is_under_way:
            rounds.carry_on(place.battle, by=seat)


@page
def choose(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """The panel for an action that needs a unit, and perhaps a roll."""
    choice, target = _choice(request, own_place(seat, pk))
    if not choice.action.target:
        raise Refusal(f"{choice.action} needs no unit.")
    context: dict[str, Any] = {"choice": choice, "place": choice.place}
    if choice.action.is_rolled:
        return render(
            request, "battles/people/roll.html", context | _roll(request, seat, choice, target)
        )
    context["units"] = [
        (each, choice.place.leads and not actions.keeps_command(choice.action, each))
        for each in choice.targets
    ]
    return render(request, "battles/people/choose.html", context)


@action
def act(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    acting.act(*_choice(request, own_place(seat, pk)), by=seat)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    choice, target = _choice(request, own_place(seat, pk))
    asked = valid(forms.RollForm, request, book=choice.place.book)["plan"]
    with dice_for(request, seat) as dice:
        events = rolls.roll(choice, target, asked, by=seat, dice=dice)
    return _result(request, choice.place, events)


@action
def amend(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    place, given = own_place(seat, pk), valid(AmendForm, request)
    character = place.combatant.character
    event = get_object_or_404(Event.objects.seen_by(seat), subject=character, pk=given["event"])
    with dice_for(request, seat) as dice:
        rolls.amend(place, event, given["amendment"], by=seat, dice=dice)
    return _result(request, place, change_roll.open_rolls(character, seat))


@action
def finish(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    acting.finish(own_place(seat, pk), **valid(forms.SeenForm, request), by=seat)


@action
def plan_to_detach(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    acting.plan_to_detach(own_place(seat, pk), **valid(forms.DetachForm, request), by=seat)


@action
def answer(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    if not (hit := BattleHit.objects.filter(pk=pk).first()):
        raise Refusal("That hit was already taken, or it was undone.")
    place, given = own_place(seat, hit.combatant_id), valid(forms.AnswerForm, request)
    acting.answer(place, hit, injuries=given["injuries"] or 0, wound=given["wound"], by=seat)


def own_place(seat: Seat, pk: UUID) -> Place:
    found = Combatant.objects.filter(host__battle__in=battles_for(seat))
    if not seat.is_narrator:
        found = found.exclude(character__visibility=Visibility.HIDDEN)
    combatant = get_object_or_404(found.select_related("character", "host__battle", "unit"), pk=pk)
    if not combatant.character.is_run_by(seat):
        raise PermissionDenied(f"{combatant} is not your character.")
    if combatant.host.battle.is_fought:
        raise Refusal("The battle is over.")
    if combatant.has_left:
        raise Refusal(f"{combatant} has left the battle.")
    return roster.place_of(combatant, combatant.host.battle, rulebook(seat.campaign))


def _choice(request: HttpRequest, place: Place) -> tuple[acting.Choice, UUID | None]:
    given = valid(forms.ActForm, request, book=place.book)
    return acting.choose(place, given["action"], given["seen"]), given["target"]


def _roll(
    request: HttpRequest, seat: Seat, choice: acting.Choice, target: UUID | None
) -> dict[str, Any]:
    own, asked = choice.place.own, valid(forms.RollForm, request, book=choice.place.book)["plan"]
    arms = {} if choice.action.order else roll_rules.arms(own)
    unit = choice.target(target) if target else choice.targets[0]
    plan = rolls.plan(choice, unit, replace(asked, test=asked.test or next(iter(arms), "")))
    panel = Panel(prepare(own, replace(plan, roll_options={})), plan, sees_all=seat.is_narrator)
    conditions = roll_rules.conditions_on(choice.field, own, panel.prepared.setup.test)
    return {
        **{"unit": unit, "arms": arms, "test": plan.test, "conditions": conditions},
        **{"panel": panel, "prepared": panel.prepared, "plan": asked},
    }


def _result(request: HttpRequest, place: Place, events: list[Event]) -> HttpResponse:
    offers = [(e, rolls.offer(place, e) if rolls.target_of(place, e) else None) for e in events]
    context = {"amend": "battle-character-amend", "roller": place.combatant, "rolls": offers}
    return render(request, "characters/result.html", context)
