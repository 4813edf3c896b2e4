"""Giving to a house, and spending its Influence."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.forms import valid
from campaigns.models import Request, Seat
from campaigns.permissions import own_subject, seen_subject
from campaigns.views.decorators import action
from characters.forms import household as forms
from characters.forms.gear import SumForm
from characters.models import Character
from characters.services.household import gifts
from characters.views.gear import tell
from houses.models import House
from rules.store import rulebook


@action
def glory(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    points = valid(forms.GloryForm, request, book=rulebook(seat.campaign))
    tell(request, gifts.give_glory(character, points, by=seat))


@action
def coin(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    tell(request, gifts.give_coin(character, valid(SumForm, request)["pennies"], by=seat))


@action
def influence(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    tell(request, gifts.spend_influence(character, valid(forms.DiceForm, request)["dice"], by=seat))


@action
def consent(request: HttpRequest, seat: Seat, pk: UUID, asked: UUID) -> None:
    house = seen_subject(House, seat, pk)
    if not gifts.consents_for(house, seat):
        raise PermissionDenied("Only the Head of House or the Narrator can allow that.")
    found = get_object_or_404(Request, pk=asked, kind=gifts.INFLUENCE, key=str(pk))
    gifts.answer_for_the_house(found, **valid(forms.ConsentForm, request), by=seat)
