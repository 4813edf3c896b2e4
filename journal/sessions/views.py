"""The list of sessions, each session's page, and the next date."""

from datetime import datetime
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.games import GAMES
from campaigns.models import Event, Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.web.downloads import file_name, saved_as
from campaigns.web.zones import zone_of
from journal.models import Part
from journal.sessions import dates, ics, sections, visits
from journal.sessions.forms import DateForm, MarkForm
from journal.sessions.reading import session_to_end, sessions_of
from journal.text.rendering import parts_as_html

PAGE = 20


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    sessions = sessions_of(seat.campaign_id)
    shown = Paginator(sessions.exclude(ending=None), PAGE).get_page(request.GET.get("page"))
    lines = sections.first_lines(sections.recaps(shown, seat), seat)
    planned, zone = dates.upcoming(seat.campaign_id, sessions.first()), zone_of(request)
    at = planned.starts_at.astimezone(zone) if planned and planned.starts_at else None
    context = {
        "session": session_to_end(seat.campaign_id),
        "shown": shown,
        "ended": [(each, lines.get(each.recap_id, "")) for each in shown],
        "next_session": planned,
        "zone": str(zone),
        "typed": at and {"day": f"{at:%Y-%m-%d}", "time": f"{at:%H:%M}"},
    }
    return render(request, "journal/sessions/index.html", context)


@page
def show(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    sessions = sessions_of(seat.campaign_id)
    # Sessions are numbered in the open. One that an undo has removed leads to the list.
    if not (session := sessions.filter(number=number).first()):
        return redirect("journal-sessions", seat.campaign_id)
    part = Part.objects.seen_by(seat).filter(page=session.recap_id, is_secret=False).first()
    months = [each.month for each in (session.start, session.ending) if each]
    near = {each.number: each for each in sessions.filter(number__in=(number - 1, number + 1))}
    context = {
        "session": session,
        "story_dates": " to ".join(dict.fromkeys(map(GAMES[seat.campaign.game].date, months))),
        "part": part,
        "recap": part and parts_as_html([part], seat)[part],
        "earlier": near.get(number - 1),
        "later": near.get(number + 1),
    }
    return render(request, "journal/sessions/session.html", context)


@page
def recap(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """A link to a recap's page leads to its session."""
    ended = sessions_of(seat.campaign_id).filter(ending__details__recap=str(pk))
    return redirect(get_object_or_404(ended))


@page
def calendar(request: HttpRequest, seat: Seat) -> HttpResponse:
    planned = dates.upcoming(seat.campaign_id, sessions_of(seat.campaign_id).first())
    if not planned:
        raise Refusal("The next session has no date yet.")
    url = request.build_absolute_uri(reverse("journal-sessions", args=[seat.campaign_id]))
    name = f"{file_name(seat.campaign.name, 'campaign')}-session.ics"
    return HttpResponse(
        ics.calendar_file(planned, seat.campaign, url),
        content_type="text/calendar; charset=utf-8",
        headers=saved_as(name),
    )


@action
def set_date(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(DateForm, request)
    at = dates.moment(datetime.combine(given["day"], given["time"]), given["zone"])
    event = dates.set_date(at, given["zone"], given["title"], given["place"], by=seat)
    messages.success(request, event.text)


@action
def clear_date(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    messages.success(request, dates.clear_date(by=seat).text)


@action
def dismiss_news(request: HttpRequest, seat: Seat) -> None:
    """Only as far as the page had shown."""
    shown = get_object_or_404(Event.objects.seen_by(seat), pk=valid(MarkForm, request)["event"])
    visits.dismiss(seat, shown.number)
