"""The dice that a request is rolled with, for a group that may roll real ones."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.problems import Refusal
from dice.core.source import Dice, fair
from dice.core.typed import Typed
from dice.forms import FacesForm


@contextmanager
def dice_for(request: HttpRequest, seat: Seat, first_throw: int = 1) -> Iterator[Dice]:
    """The faces that were typed, or else the server's dice. A wrong count undoes the roll."""
    if not (written := valid(FacesForm, request)["faces"]):
        yield fair
        return
    check_allowed(seat)
    typed = Typed(written, first_throw)
    with transaction.atomic():
        yield typed
        typed.check()


def check_allowed(seat: Seat) -> None:
    if not seat.campaign.allows_real_dice:
        raise Refusal(
            "The Narrator has not allowed real dice. Empty the Real dice box, and roll again."
        )
