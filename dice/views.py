from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.games import GAMES
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action, page
from dice import services
from dice.forms import RealDiceForm, TrayForm
from dice.real import dice_for


@page
def tray(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "dice/tray.html", {"game": GAMES[seat.campaign.game]})


@action
def roll(request: HttpRequest, seat: Seat) -> HttpResponse:
    with dice_for(request, seat) as dice:
        event = services.roll_from_tray(**valid(TrayForm, request), by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})


@action
def allow_real_dice(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    services.allow_real_dice(**valid(RealDiceForm, request), by=seat)
