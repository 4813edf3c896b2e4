"""Harm on the sheet that takes dice: a fall, and a Major Wound."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import action
from dice.real import dice_for
from knights.forms.play import FallForm, WoundForm
from knights.models import Knight
from knights.services.health import hurts


@action
def fall(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = own_subject(Knight, seat, pk), valid(FallForm, request)
    with dice_for(request, seat) as dice:
        event = hurts.fall(knight, given["feet"], by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})


@action
def major_wound(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    knight, given = own_subject(Knight, seat, pk), valid(WoundForm, request)
    with dice_for(request, seat) as dice:
        event = hurts.roll_major_wound(knight, given["wound"], by=seat, dice=dice)
    return render(request, "dice/result.html", {"event": event})
