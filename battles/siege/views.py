from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from battles.access import battle_for, battles_for
from battles.models import Host, SiegePiece
from battles.siege import forms, services, settings, step
from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action
from rules.store import rulebook


@action
def switch_rule(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    settings.switch(**valid(forms.RuleForm, request), by=seat)


@action
def equip(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    battle = battle_for(seat, pk)
    narrator_only(seat)
    given = valid(forms.EquipForm, request, battle=battle, book=rulebook(seat.campaign))
    services.equip(**given, by=seat)


@action
def give_up(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.give_up(_commanded(seat, pk), by=seat)


@action
def use(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.use(_commanded(seat, pk), **valid(forms.UseForm, request), by=seat)


@action
def damage(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    piece = _piece(seat, pk)
    narrator_only(seat)
    services.damage(piece, **valid(forms.DamageForm, request), by=seat)


@action
def hold_fire(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    host = get_object_or_404(Host, battle__in=battles_for(seat), pk=pk)
    _check_commands(seat, host)
    services.hold_fire(host, **valid(forms.HoldFireForm, request), by=seat)


def _piece(seat: Seat, pk: UUID) -> SiegePiece:
    found = SiegePiece.objects.filter(unit__host__battle__in=battles_for(seat))
    if not seat.is_narrator:
        found = found.filter(unit__is_hidden=False)
    return get_object_or_404(found.select_related("unit__host__battle"), pk=pk)


def _commanded(seat: Seat, pk: UUID) -> SiegePiece:
    piece = _piece(seat, pk)
    _check_commands(seat, piece.unit.host)
    return piece


def _check_commands(seat: Seat, host: Host) -> None:
    commander = step.commander_of(host)
    if not (seat.is_narrator or (commander and commander.is_run_by(seat))):
        raise PermissionDenied(f"Only the commander of {host} can do that.")
