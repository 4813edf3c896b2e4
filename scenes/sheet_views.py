"""Harm, states and Destiny on a character's sheet, which the open scene follows."""

from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import action
from characters.forms import play as forms
from characters.models import Character
from characters.services.play import harm_and_healing
from rules.store import rulebook
from scenes.forms import AimedDestinyUseForm
from scenes.services import defeats, destiny, sheets


@action
def hit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.HitForm, request)
    sheets.check_no_blow_waits(character)
    harm_and_healing.take_hit(character, **given | {"injuries": given["injuries"] or 0}, by=seat)
    defeats.follow_sheet(character, seat)


@action
def influence(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.InfluenceForm, request, book=rulebook(seat.campaign))
    sheets.check_no_blow_waits(character)
    harm_and_healing.take_influence(
        character,
        given["amount"],
        disposition=given["disposition"] or None,
        frustration=given["frustration"] or 0,
        by=seat,
    )
    defeats.follow_sheet(character, seat)


@action
def track(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    sheets.set_track(own_subject(Character, seat, pk), **valid(forms.TrackForm, request), by=seat)


@action
def state(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.StateForm, request)
    sheets.switch_state(character, given["state"], on=given["on"], by=seat)


@action
def destiny_use(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(AimedDestinyUseForm, request, book=rulebook(seat.campaign))
    destiny.use(character, given.pop("use"), **given, by=seat)
