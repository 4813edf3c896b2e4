from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import page, seen_subject
from campaigns.models import Seat
from houses.models import House


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    return render(request, "houses/frame.html", {"house": seen_subject(House, seat, pk)})
