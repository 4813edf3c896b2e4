from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import action, page
from campaigns.forms import valid
from campaigns.games import GAMES
from campaigns.models import Seat
from dice.forms import TrayForm
from dice.services import roll_from_tray


@page
def tray(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "dice/tray.html", {"game": GAMES[seat.campaign.game]})


@action
def roll(request: HttpRequest, seat: Seat) -> HttpResponse:
    event = roll_from_tray(**valid(TrayForm, request), by=seat)
    return render(request, "dice/result.html", {"event": event})
