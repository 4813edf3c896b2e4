from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from battles.access import MOVED_ON
from battles.models import KnightBattle, UnitKnight
from battles.pendragon import ending, fighting, forms, pages, rounds, setup
from battles.pendragon.access import battle_for, battles_for
from battles.pendragon.state import State, Step
from battles.pendragon.unit_rows import Choice
from campaigns.forms import valid
from campaigns.models import Seat, seen_by
from campaigns.permissions import narrator_only, own_subject
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from dice.real import dice_for
from knights.models import Knight
from rules.store import pendragon


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battle = battle_for(seat, pk)
    context = {"battle": battle, "page": pages.Page(battle, seat)}
    return render(request, "battles/pendragon/battle.html", context)


@page
def ways(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    row = _own(seat, pk)
    state = State(row.battle, pendragon(seat.campaign))
    duel = fighting.duel_of(state, member := fighting.member_of(state, row.pk))
    choices = [Choice(duel, each, seat) for each in duel.ways] if duel else []
    context = {
        "battle": row.battle,
        "state": state,
        "member": member,
        "duel": duel,
        "choices": choices,
        "may_reroll": any(each.may_reroll for each in choices),
    }
    return render(request, "battles/pendragon/ways.html", context)


@action
def create(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    battle = setup.create(**valid(forms.NewBattleForm, request), by=seat)
    return go_to(request, battle.get_absolute_url())


@action
def edit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle = _narrators(seat, pk)
    given = valid(forms.SetupForm, request, state=State(battle, pendragon(seat.campaign)))
    setup.edit(battle, given["setup"], edits=given["edits"], by=seat)
    if given["begin"]:
        setup.begin(battle, by=seat)


@action
def delete(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    setup.delete(_narrators(seat, pk), by=seat)
    return go_to(request, reverse("battles", args=[seat.campaign_id]))


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.RollForm, request)
    with dice_for(request, seat) as dice:
        rounds.roll(battle, seen=given["moment"], length=given["length"], by=seat, dice=dice)


@action
def give_order(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = battle_for(seat, pk), valid(forms.OrderForm, request)
    rounds.give_order(battle, given["order"], seen=given["moment"], by=seat)


@action
def next_round(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle = _narrators(seat, pk)
    rounds.next_round(battle, seen=valid(forms.MomentForm, request)["moment"], by=seat)


@action
def fight_the_rest(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle = _narrators(seat, pk)
    fighting.fight_the_rest(battle, seen=valid(forms.MomentForm, request)["moment"], by=seat)


@action
def decide(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = _narrators(seat, pk), valid(forms.OutcomeForm, request)
    with dice_for(request, seat) as dice:
        ending.decide(battle, given["outcome"], seen=given["moment"], by=seat, dice=dice)


@action
def finish(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle = _narrators(seat, pk)
    if (state := State(battle, pendragon(seat.campaign))).step != Step.GLORY:
        raise Refusal(MOVED_ON)
    given = valid(forms.GloryForm, request, proposals=ending.proposals(state))
    ending.finish(battle, **given, by=seat)


@action
def fight(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse | None:
    row, given = _own(seat, pk), valid(forms.FightForm, request)
    terms = {"seen": given["moment"], "rerolls": given["rerolls"]}
    with dice_for(request, seat) as dice:
        fighting.fight(row.battle, row.pk, given["way"], **terms, by=seat, dice=dice)
    return go_to(request, row.battle.get_absolute_url()) if "back" in request.POST else None


@action
def change_foe(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    row, given = _own(seat, pk), valid(forms.FoeForm, request, book=pendragon(seat.campaign))
    foe, modifier = given["foe"], given["modifier"]
    fighting.change_foe(row.battle, row.pk, foe, modifier, seen=given["moment"], by=seat)


@action
def set_unhorsed(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    row, given = _own(seat, pk), valid(forms.HorseForm, request)
    fighting.set_unhorsed(row.battle, row.pk, given["is_unhorsed"], by=seat)


@action
def stay_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    row = _own(seat, pk)
    fighting.stay_back(row.battle, row.pk, by=seat)


@action
def rejoin(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    row = _own(seat, pk)
    fighting.rejoin(row.battle, row.pk, by=seat)


def _narrators(seat: Seat, pk: UUID) -> KnightBattle:
    narrator_only(seat)
    return battle_for(seat, pk)


def _own(seat: Seat, pk: UUID) -> UnitKnight:
    rows = UnitKnight.objects.filter(seen_by(seat, "knight__"), battle__in=battles_for(seat))
    row = get_object_or_404(rows.select_related("battle"), pk=pk)
    own_subject(Knight, seat, row.knight_id)
    return row
