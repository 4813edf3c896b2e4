"""The Narrator's screen: time, and whatever the apps above put there."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns import kinds
from campaigns.access import action, narrator_only, page
from campaigns.forms import Pick, valid, words
from campaigns.models import Seat
from campaigns.services import calendar


class TimeForm(forms.Form):
    span = Pick(words("scene", "day", "month"))
    days = forms.IntegerField(min_value=1, max_value=365, required=False)


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    context: dict[str, object] = {
        "sections": [section.template for section in kinds.SCREEN.values()],
        "day": calendar.day_of_month(seat.campaign),
        "days_in_a_month": calendar.DAYS_IN_A_MONTH,
    }
    for section in kinds.SCREEN.values():
        context |= section.context(seat)
    return render(request, "campaigns/screen.html", context)


@action
def pass_time(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(TimeForm, request)
    match given["span"]:
        case "scene":
            event = calendar.end_scene(by=seat)
        case "day":
            event = calendar.pass_days(given["days"] or 1, by=seat)
        case _:
            event = calendar.end_month(by=seat)
    messages.success(request, event.text)
