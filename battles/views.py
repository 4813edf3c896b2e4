"""The list of battles, which both games have."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from battles.pendragon import pages as pendragon
from battles.setup import listing as sifrp
from campaigns.models import Seat
from campaigns.views.decorators import page


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    if seat.campaign.game == "pendragon":
        return render(request, "battles/pendragon/list.html", pendragon.listing(seat))
    return render(request, "battles/setup/list.html", sifrp.listing(seat))
