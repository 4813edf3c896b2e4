"""The Narrator hides and reveals people, and true parents."""

from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action
from families.forms.people import RevealParentForm, TrueParentForm
from families.services import secrets
from families.views.finding import kept_row


@action
def hide(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    secrets.hide(kept_row(seat, pk), by=seat)


@action
def reveal(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    secrets.reveal(kept_row(seat, pk), by=seat)


@action
def reveal_parent(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    child, given = kept_row(seat, pk), valid(RevealParentForm, request)
    if getattr(child, f"true_{given['role']}_id") != given["seen"]:
        raise Refusal(f"The true {given['role']} of {child} has changed. Reload the page.")
    secrets.reveal_parent(child, given["role"], is_bastard=given["is_bastard"], by=seat)


@action
def drop_parent(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    child = kept_row(seat, pk)
    secrets.set_true_parent(child, valid(TrueParentForm, request)["role"], None, by=seat)
