from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import action
from knights.forms import manors as forms
from knights.forms.play import RowForm
from knights.models import Knight
from knights.services import manors


@action
def gain(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    manors.gain(own_subject(Knight, seat, pk), **valid(forms.ManorForm, request), by=seat)


@action
def edit(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, row = own_subject(Knight, seat, pk), valid(RowForm, request)["row"]
    manors.edit(knight, row, **valid(forms.ManorForm, request), by=seat)


@action
def lose(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    manors.lose(own_subject(Knight, seat, pk), valid(RowForm, request)["row"], by=seat)


@action
def pass_on(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, given = own_subject(Knight, seat, pk), valid(forms.PassingForm, request)
    messages.success(request, manors.pass_on(knight, given["row"], given["to"], by=seat).text)


@action
def set_income(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    knight, given = own_subject(Knight, seat, pk), valid(forms.IncomeForm, request)
    pounds = given["other_income"] or 0
    manors.set_income(knight, pounds, is_supported=given["is_supported"], by=seat)
    messages.success(request, "Saved.")
