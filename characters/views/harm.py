"""Harm, states and Destiny, from the sheet."""

from uuid import UUID

from django.http import HttpRequest

from campaigns.access import action, own_subject
from campaigns.forms import valid
from campaigns.models import Seat
from characters.forms import play as forms
from characters.models import Character
from characters.services import destiny, harm
from rules.store import rulebook


@action
def hit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.HitForm, request)
    harm.take_hit(character, **given | {"injuries": given["injuries"] or 0}, by=seat)


@action
def influence(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.InfluenceForm, request)
    harm.take_influence(character, given["amount"], frustration=given["frustration"] or 0, by=seat)


@action
def track(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    harm.set_track(own_subject(Character, seat, pk), **valid(forms.TrackForm, request), by=seat)


@action
def state(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.StateForm, request)
    harm.switch_state(character, given["state"], on=given["on"], by=seat)


@action
def twist(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.TwistForm, request, book=rulebook(seat.campaign))
    destiny.use_twist(character, **given, by=seat)
