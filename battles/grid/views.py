"""The Narrator's page for the field, and its actions."""

from random import Random
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from battles import field as fields
from battles.access import narrators_battle
from battles.grid import by_hand, forms, painting
from battles.grid.deploying import preview
from battles.grid.drawing.picture import swatches
from battles.grid.events import last_stroke
from battles.grid.lands import lands
from battles.models import BattleUnit
from battles.orders.page import Lit
from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    battle, book = narrators_battle(seat, pk), rulebook(seat.campaign)
    if battle.is_fought:
        return go_to(request, battle.get_absolute_url())
    shown = preview(battle, seat, book)
    chosen = tuple(key for key in shown.field.units if key == request.GET.get("unit"))
    links = {key: "?" if key in chosen else f"?unit={key}" for key in shown.field.units}
    context = {
        "battle": battle,
        "page": shown,
        "lit": Lit(chosen, links),
        "brushes": swatches(book.terrains.values(), book),
        "lands": lands(battle, book),
        "last_stroke": last_stroke(battle),
        "sizes": (painting.SMALLEST, painting.LARGEST),
    }
    return render(request, "battles/grid/editor.html", context)


@action
def paint(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, book = narrators_battle(seat, pk), rulebook(seat.campaign)
    given = valid(forms.PaintForm, request, book=book)
    painting.paint(battle, given["terrain"], given["squares"], book, by=seat)


@action
def start_map(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, book = narrators_battle(seat, pk), rulebook(seat.campaign)
    offered = {each.key: each.kinds for each in lands(battle, book)}
    given = valid(forms.MapForm, request, lands=offered, book=book)
    kinds = [*given["land"], *filter(None, [given["stronghold"]])]
    painting.start_map(battle, kinds, book, Random(), by=seat)


@action
def resize(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = narrators_battle(seat, pk), valid(forms.SizeForm, request)
    painting.resize(battle, given["width"], given["height"], rulebook(seat.campaign), by=seat)


@action
def set_sky(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle = narrators_battle(seat, pk)
    given = valid(forms.SkyForm, request, book=rulebook(seat.campaign))
    if "light" in request.POST:
        painting.set_light(battle, given["light"], by=seat)
    if "weather" in request.POST:
        painting.set_weather(battle, given["weather"], by=seat)


@action
def switch_grid(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = narrators_battle(seat, pk), valid(forms.SwitchForm, request)
    painting.switch_grid(battle, given["on"], rulebook(seat.campaign), by=seat)


@action
def line_up(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    by_hand.line_up(narrators_battle(seat, pk), rulebook(seat.campaign), by=seat)


@action
def move(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle, given = narrators_battle(seat, pk), valid(forms.MoveForm, request)
    unit = get_object_or_404(BattleUnit, host__battle=battle, pk=given["unit"])
    by_hand.change(unit, {"square": given["square"]}, rulebook(seat.campaign), by=seat)


@action
def change_unit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    unit, book = _unit(seat, pk), rulebook(seat.campaign)
    field = fields.read(unit.host.battle, book)
    changes = valid(forms.UnitForm, request, field=field, unit=field.units[str(pk)])
    by_hand.change(unit, changes, book, by=seat)


@action
def hide_unit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    unit, given = _unit(seat, pk), valid(forms.SwitchForm, request)
    by_hand.hide(unit, given["on"], rulebook(seat.campaign), by=seat)


def _unit(seat: Seat, pk: UUID) -> BattleUnit:
    narrator_only(seat)
    units = BattleUnit.objects.select_related("host__battle")
    return get_object_or_404(units, host__battle__campaign=seat.campaign_id, pk=pk)
