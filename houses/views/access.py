"""Finding a house for those who may act on it."""

from uuid import UUID

from django.core.exceptions import PermissionDenied

from campaigns.models import Seat
from campaigns.permissions import narrators_subject, seen_subject
from houses.models import House
from houses.services import turns


def narrators_house(seat: Seat, pk: UUID) -> House:
    return narrators_subject(House, seat, pk)


def spoken_for(seat: Seat, pk: UUID) -> House:
    house = seen_subject(House, seat, pk)
    if not turns.has_a_say(house, seat):
        raise PermissionDenied(turns.NO_SAY)
    return house
