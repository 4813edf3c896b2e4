"""The Narrator page and Settings: the party, time, and whatever the apps above put there."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns import kinds
from campaigns.events import MonthEnded
from campaigns.forms import valid
from campaigns.forms.narrator_page import DateForm, EndingForm, MonthForm, TimeForm
from campaigns.models import Seat
from campaigns.models.seats import MONTHS_IN_A_YEAR, month_name
from campaigns.models.subjects import PARTY
from campaigns.permissions import narrator_only
from campaigns.services import calendar
from campaigns.text import alphabetical
from campaigns.views.campaign import seated
from campaigns.views.decorators import action, page
from campaigns.waiting import waiting_on


def month_end(seat: Seat) -> dict[str, object]:
    """For campaigns/month_end.html."""
    ending = calendar.latest_ending(seat.campaign)
    return {
        "owed": calendar.owed(seat),
        "ending": ending,
        "ended": ending and calendar.span_of(ending),
        "ended_from": ending and month_name(ending.payload_as(MonthEnded).first),
    }


def time(seat: Seat) -> dict[str, object]:
    """For campaigns/time.html, in a game that goes by months."""
    return month_end(seat) | {
        "day": calendar.day_of_month(seat.campaign),
        "days_in_a_month": calendar.DAYS_IN_A_MONTH,
    }


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    rows = kinds.CASTS[seat.campaign.game].summary_rows(seat, PARTY)
    links = kinds.sections(kinds.NARRATOR_LINKS, seat)
    context = links | kinds.sections(kinds.NARRATOR_SECTIONS, seat)
    context |= {
        "links": links["sections"],
        "party_summary_rows": sorted(rows, key=lambda each: alphabetical(each.subject)),
        "waiting_requests": waiting_on(seat).count(),
    }
    return render(request, "campaigns/narrator.html", context)


@page
def settings(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    year, passed = divmod(seat.campaign.month, MONTHS_IN_A_YEAR)
    context = {"seats": seated(seat), "year": year, "month_of_year": passed + 1}
    context |= kinds.sections(kinds.SETTINGS_SECTIONS, seat)
    return render(request, "campaigns/settings.html", context)


@action
def pass_time(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(TimeForm, request)
    if given["span"] == "scene":
        event = calendar.end_scene(by=seat)
    else:
        event = calendar.pass_days(given["days"] or 1, by=seat)
    messages.success(request, event.text)


@action
def end_month(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    messages.success(request, calendar.end_month(valid(MonthForm, request)["month"], by=seat).text)


@action
def undo_month(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    ending = get_object_or_404(seat.campaign.events, pk=valid(EndingForm, request)["ending"])
    calendar.undo_month(ending, by=seat)
    text = f"Undone: {calendar.span_of(ending)}. It is {seat.campaign.date} again."
    messages.success(request, text)


@action
def set_date(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(DateForm, request)
    event = calendar.set_date(given["year"] * MONTHS_IN_A_YEAR + given["month"] - 1, by=seat)
    messages.success(request, event.text)
