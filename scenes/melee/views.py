from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from dice.real import check_allowed
from rules.store import pendragon
from scenes.forms import ChangeSidesForm, JoinForm
from scenes.melee import choosing, exchanges, forms, setup
from scenes.models import Combatant, Side


@action
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    given, arrival = (valid(e, request, seat=seat) for e in (forms.BeginForm, forms.ArrivalForm))
    foes = dict.fromkeys(setup.make_foes(arrival["foes"], by=seat), Side.Colour.RED)
    side_of = {each: given["sides"][colour] for each, colour in (given["colours"] | foes).items()}
    setup.begin(given["name"], side_of, mounted=arrival["mounted"], by=seat)
    return go_to(request, reverse("scene", args=[seat.campaign_id]))


@action
def join(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given, arrival = (valid(each, request, seat=seat) for each in (JoinForm, forms.ArrivalForm))
    knights = [*given["characters"], *setup.make_foes(arrival["foes"], by=seat)]
    setup.join(knights, given["side"], mounted=arrival["mounted"], by=seat)


@action
def resolve_the_rest(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    exchanges.resolve_the_rest(valid(forms.RoundForm, request)["round"], by=seat)


@action
def open_the_foes(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    setup.open_the_foes(by=seat)


@action
def play(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    combatant, given = _run_by(seat, pk), valid(forms.PlayForm, request)
    if given["faces"]:
        check_allowed(seat)
    exchanges.play(combatant, **given, by=seat)


@action
def declare(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    choosing.declare(_run_by(seat, pk), **valid(forms.DeclareForm, request), by=seat)


@action
def pair(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    choosing.pair(_run_by(seat, pk), valid(forms.PairForm, request)["foe"], by=seat)


@action
def give_up(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    choosing.give_up(_run_by(seat, pk), valid(forms.FateForm, request)["fate"], by=seat)


@action
def adjust(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    combatant = _run_by(seat, pk)
    setup.adjust(
        combatant, **valid(forms.AdjustForm, request, book=pendragon(seat.campaign)), by=seat
    )


@action
def side(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    setup.change_sides(_run_by(seat, pk), valid(ChangeSidesForm, request)["side"], by=seat)


def _run_by(seat: Seat, pk: UUID) -> Combatant:
    combatant = get_object_or_404(Combatant, scene__campaign=seat.campaign_id, pk=pk)
    if not combatant.character.is_run_by(seat):
        raise PermissionDenied(f"{combatant} is not your character.")
    return combatant
