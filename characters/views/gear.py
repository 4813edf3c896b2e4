from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import own_subject, page
from campaigns.models import Seat
from characters.views.loading import for_a_page


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(for_a_page(), seat, pk)
    return render(request, "characters/frame.html", {"character": character, "subject": character})
