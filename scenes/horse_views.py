"""Mounting a horse and hurting it, which the open scene follows."""

from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import action
from characters.forms.horses import HorseForm, HorseTrackForm
from characters.forms.play import HitForm
from characters.models import Character
from characters.services.horses import harm
from scenes.services import riding


@action
def mount(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    riding.mount(own_subject(Character, seat, pk), valid(HorseForm, request)["horse"], by=seat)


@action
def hit(request: HttpRequest, seat: Seat, pk: UUID, horse: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(HitForm, request)
    with riding.watching(character, seat):
        harm.take_hit(character, horse, **given | {"injuries": given["injuries"] or 0}, by=seat)


@action
def track(request: HttpRequest, seat: Seat, pk: UUID, horse: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(HorseTrackForm, request)
    with riding.watching(character, seat):
        harm.set_track(character, horse, **given, by=seat)
