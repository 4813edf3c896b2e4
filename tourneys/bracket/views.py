from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns.models import Seat
from campaigns.views.decorators import page
from tourneys.access import bout_for
from tourneys.kinds import kind_of


@page
def bout(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    found = bout_for(seat, pk)
    draw = kind_of(found.contest).bout_page
    assert draw  # Only a kind with a bracket has bouts.
    return draw(request, seat, found)
