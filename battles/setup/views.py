"""The Narrator's actions that set up a battle."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from battles.access import battles_for, narrators_battle
from battles.models import BattleUnit, Host, Leader
from battles.setup import banners, battles, beginning, forms, leaders, pages, units
from campaigns.forms import NameForm, valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.models import Character
from houses.forms.actions import MonthSeenForm
from houses.views.access import narrators_house
from rules.store import rulebook


@action
def create(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    given = valid(forms.NewBattleForm, request, seat=seat)
    sides = [battles.Side(given[side], given[f"{side}_name"]) for side in ("blue", "red")]
    return go_to(request, battles.create(sides, name=given["name"], by=seat).get_absolute_url())


@action
def create_for_war(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house = narrators_house(seat, pk)
    calendar.hold(seat, valid(MonthSeenForm, request)["month"])
    return go_to(request, battles.create_for_war(house, by=seat).get_absolute_url())


@action
def edit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = narrators_battle(seat, pk), valid(forms.DetailsForm, request, seat=seat)
    names = given["blue_name"], given["red_name"]
    battles.edit(battle, given["name"], names, given["land_of"], by=seat)


@action
def rename(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battles.rename(narrators_battle(seat, pk), valid(NameForm, request)["name"], by=seat)


@action
def delete(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battles.delete(narrators_battle(seat, pk), by=seat)
    return go_to(request, reverse("battles", args=[seat.campaign_id]))


@action
def begin(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battle = narrators_battle(seat, pk)
    beginning.begin(battle, **valid(forms.BeginForm, request), by=seat)
    return go_to(request, battle.get_absolute_url())


@page
def reinforcements(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battle = narrators_battle(seat, pk)
    if battle.is_fought or not battle.is_under_way:
        return go_to(request, battle.get_absolute_url())
    context = {"battle": battle, "setup": pages.Setup(battle, seat, rulebook(seat.campaign))}
    return render(request, "battles/setup/reinforcements.html", context)


@action
def add_units(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    host, book = _host(seat, pk), rulebook(seat.campaign)
    units.add_new(host, **valid(forms.NewUnitsForm, request, book=book), by=seat)


@action
def generate(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    host, given = _host(seat, pk), valid(forms.GenerateForm, request, book=rulebook(seat.campaign))
    units.generate(
        host, given["power"], kind=given["kind"].slug, is_hidden=given["hidden"], by=seat
    )


@action
def add_held(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    host, given = _host(seat, pk), valid(forms.KeysForm, request)
    units.add_held(host, given["units"], is_hidden=given["hidden"], by=seat)


@action
def call_banner(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    host, given = _host(seat, pk), valid(forms.BannerForm, request)
    banners.call(host, given["banner"], is_hidden=given["hidden"], by=seat)


@action
def remove_units(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    host, given = _host(seat, pk), valid(forms.KeysForm, request)
    units.remove(host, list(host.units.filter(pk__in=given["units"])), by=seat)


@action
def edit_unit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    unit = get_object_or_404(BattleUnit, host__battle__in=battles_for(seat), pk=pk)
    units.edit(unit, **valid(forms.UnitForm, request, book=rulebook(seat.campaign)), by=seat)


@action
def set_commander(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    leaders.set_commander(_host(seat, pk), _chosen(request, seat), by=seat)


@action
def add_sub_commander(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    leaders.add_sub_commander(_host(seat, pk), _chosen(request, seat), by=seat)


@action
def remove_leader(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    leaders.remove(get_object_or_404(Leader, host__battle__in=battles_for(seat), pk=pk), by=seat)


def _host(seat: Seat, pk: UUID) -> Host:
    narrator_only(seat)
    return get_object_or_404(Host, battle__in=battles_for(seat), pk=pk)


def _chosen(request: HttpRequest, seat: Seat) -> Character | None:
    if not (key := valid(forms.LeaderForm, request)["character"]):
        return None
    if not (character := leaders.could_lead(seat).filter(pk=key).first()):
        raise Refusal("That character cannot lead. Choose a person who is in play.")
    return character
