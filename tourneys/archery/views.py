from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import action
from tourneys.access import narrators_contest
from tourneys.archery import services
from tourneys.forms import RoundForm


@action
def start(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.start(narrators_contest(seat, pk, "archery"), by=seat)


@action
def end_round(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    services.end_round(narrators_contest(seat, pk, "archery"), **valid(RoundForm, request), by=seat)
