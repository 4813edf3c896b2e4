"""A group that rolls real dice."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.db import transaction
from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Campaign, Seat
from campaigns.problems import Refusal
from campaigns.services.log import lock, record
from dice.core.source import Dice, fair
from dice.core.typed import Typed


class FacesForm(forms.Form):
    faces = forms.CharField(max_length=1000, required=False)


class AllowForm(forms.Form):
    allowed = forms.BooleanField(required=False)


@contextmanager
def dice_for(request: HttpRequest, seat: Seat, first_throw: int = 1) -> Iterator[Dice]:
    """The faces that were typed, or else the server's dice. A wrong count undoes the roll."""
    if not (written := valid(FacesForm, request)["faces"]):
        yield fair
        return
    if not seat.campaign.allows_real_dice:
        raise Refusal("The Narrator has not allowed real dice. Clear the faces to roll here.")
    typed = Typed(written, first_throw)
    with transaction.atomic():
        yield typed
        typed.check()


@transaction.atomic
def allow(allowed: bool, *, by: Seat) -> None:
    lock(by)
    ours = Campaign.objects.filter(pk=by.campaign_id).exclude(allows_real_dice=allowed)
    if ours.update(allows_real_dice=allowed):
        record(by, "setting", f"Real dice are {'now' if allowed else 'no longer'} allowed.")
