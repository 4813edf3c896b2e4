from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.models import Seat
from campaigns.views.decorators import page
from journal.sessions.reading import sessions_of


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(
        request, "journal/sessions/index.html", {"sessions": sessions_of(seat.campaign_id)}
    )


@page
def show(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    session = get_object_or_404(sessions_of(seat.campaign_id), number=number)
    return render(request, "journal/sessions/index.html", {"sessions": [session]})


@page
def recap(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """A link to a recap's page leads to its session."""
    ended = sessions_of(seat.campaign_id).filter(ending__details__recap=str(pk))
    return redirect(get_object_or_404(ended))
