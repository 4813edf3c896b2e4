"""Reading the log, a page at a time or live."""

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import action, page
from campaigns.forms import CursorForm, NoteForm, valid
from campaigns.live.stream import stream_for
from campaigns.models import Event, Seat
from campaigns.services.log import write_note

PAGE = 50


@page
def log(request: HttpRequest, seat: Seat) -> HttpResponse:
    events = Event.objects.seen_by(seat)
    if before := cursor(request, seat):
        events = events.filter(number__lt=before)
    found = list(events[: PAGE + 1])
    context = {"events": found[:PAGE], "more": len(found) > PAGE, "is_older": bool(before)}
    return render(request, "log/page.html", context)


@page
def stream(request: HttpRequest, seat: Seat) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        stream_for(seat, after=cursor(request, seat)),
        content_type="text/event-stream",
        headers={"X-Accel-Buffering": "no"},
    )


@action
def note(request: HttpRequest, seat: Seat) -> HttpResponse:
    write_note(**valid(NoteForm, request), by=seat)
    return HttpResponse(status=204)  # It arrives by the stream, like anyone else's.


def cursor(request: HttpRequest, seat: Seat) -> int:
    """The number of the event that the client names; clients know only random ids."""
    event = valid(CursorForm, request)["event"]
    return get_object_or_404(seat.campaign.events.only("number"), pk=event).number if event else 0
