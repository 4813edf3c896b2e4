"""The buttons of a house's Month page on which its Steward may spend Glory or Destiny."""

from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import action
from characters.services.play import house_fortunes
from dice.real import dice_for
from houses.forms.month import AmendForm, RollForm
from houses.services import fortunes
from houses.views.access import spoken_for


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = spoken_for(seat, pk), valid(RollForm, request)
    # Both buttons share a form, so that they share its choice of Influence.
    if "call" in request.POST:
        fortunes.call_for_roll(house, given["bought"], given["month"], by=seat)
        return
    with dice_for(request, seat) as dice:
        house_fortunes.roll(house, **given, by=seat, dice=dice)


@action
def change(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = spoken_for(seat, pk), valid(AmendForm, request)
    with dice_for(request, seat) as dice:
        house_fortunes.change(house, given["roll"], given["amendment"], by=seat, dice=dice)
