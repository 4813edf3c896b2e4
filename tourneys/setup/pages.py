"""The list of tourneys, a tourney's page and an event's."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Seat
from campaigns.views.decorators import page
from tourneys import contests
from tourneys.access import contest_for, tourney_for, tourneys_for
from tourneys.kinds import kind_of


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "tourneys/index.html", {"tourneys": tourneys_for(seat)})


@page
def tourney(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    return render(request, "tourneys/tourney.html", {"tourney": tourney_for(seat, pk)})


@page
def contest(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown = contest_for(seat, pk)
    kind, everyone = kind_of(shown), shown.everyone()
    context = {
        "tourney": shown.tourney,
        "contest": shown,
        "contestants": everyone,
        "why_not_begin": contests.why_not_begin(shown, everyone),
        "part": kind.template,
    }
    return render(
        request, "tourneys/contest.html", {**context, **kind.context(request, seat, shown)}
    )
