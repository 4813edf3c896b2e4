"""The Narrator's changes to a line of succession."""

from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import action
from characters.forms import household as forms
from characters.services.household import line_changes
from houses.views.access import narrators_house


@action
def place(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    line_changes.place(narrators_house(seat, pk), **valid(forms.LinePlaceForm, request), by=seat)


@action
def pass_over(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    line_changes.pass_over(narrators_house(seat, pk), **valid(forms.PassOverForm, request), by=seat)


@action
def put_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = narrators_house(seat, pk)
    line_changes.put_back(house, **valid(forms.LineMemberForm, request), by=seat)


@action
def reset(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    line_changes.reset(narrators_house(seat, pk), by=seat)


@action
def custom(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    line_changes.set_custom(narrators_house(seat, pk), **valid(forms.CustomForm, request), by=seat)
