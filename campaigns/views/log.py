"""Reading the log, a page at a time or live."""

from datetime import UTC

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.forms import valid
from campaigns.forms.log import CursorForm, NoteForm, SceneForm, SearchForm, choices_for
from campaigns.games import GAMES
from campaigns.live.banners import BANNER_VALUES
from campaigns.live.handover import event_stream
from campaigns.live.stream import as_patches, stream_for
from campaigns.log import export, folding
from campaigns.log.search import Search
from campaigns.models import Seat
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.payloads import topics_of
from campaigns.services.log import write_note
from campaigns.views.decorators import action, page
from campaigns.web.context import is_htmx
from campaigns.web.downloads import file_name, saved_as
from campaigns.web.zones import zone_of

PAGE = 50
SCENE_PAGE = 200
FORMATS = {"md": ("markdown", export.as_markdown), "csv": ("csv", export.as_csv)}


@page
def log(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _log_page(request, seat)


def _log_page(request: HttpRequest, seat: Seat) -> HttpResponse:
    choices, before = choices_for(seat), cursor(request, seat)
    form = SearchForm(request.GET, choices)
    is_valid = form.is_valid()
    search = _search(request, seat, form)
    filters = {name for name in form.fields if request.GET.get(name, "").strip()} - {"offset"}
    if not is_valid:
        found = []
    elif filters - {"session"}:  # What was looked for is never folded away.
        found = [folding.Entry(each) for each in search.page(PAGE + 1, before=before)]
    else:
        within = search.session.events if search.session else None
        found = folding.entries(seat, PAGE + 1, before=before, within=within)
    game = GAMES[seat.campaign.game]
    context = {
        "entries": found[:PAGE],
        "more": len(found) > PAGE,
        "is_older": bool(before),
        "is_live": is_valid and not (before or filters),
        "is_filtered": bool(filters),
        "is_narrowed": bool(filters - {"q", "scene", "session"} or form.errors),
        "form": form,
        "zone": str(search.zone),
        # On the first visit of all, the browser has not yet named its zone.
        "has_zone": bool(filters) or search.zone is not UTC,
        "choices": choices,
        "topics": topics_of(seat.campaign.game),
        "year": seat.campaign.year,
        "months": range(1, MONTHS_IN_A_YEAR + 1) if game.date(0) != game.date(1) else (),
    }
    # To htmx, a 422 is a notice to show over the page, and not the page itself.
    status = 200 if is_valid or is_htmx(request) else 422
    return render(request, "log/page.html", context, status=status)


@page
def scene(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The next lines of a scene's entry."""
    start = get_object_or_404(seat.campaign.events, pk=valid(SceneForm, request)["scene"])
    found = Search(seat, scene=start.pk).page(SCENE_PAGE + 1, before=cursor(request, seat))
    context = {"events": found[:SCENE_PAGE], "more": len(found) > SCENE_PAGE}
    return render(request, "log/entries.html#lines", context)


@page
def download(request: HttpRequest, seat: Seat, suffix: str) -> HttpResponseBase:
    form = SearchForm(request.GET, choices_for(seat))
    if not form.is_valid():
        return _log_page(request, seat)
    media, write = FORMATS[suffix]
    search = _search(request, seat, form)
    name = file_name(f"{seat.campaign.name} {search.session or ''}", "campaign")
    return StreamingHttpResponse(
        write(search),
        content_type=f"text/{media}; charset=utf-8",
        headers=saved_as(f"{name}-log.{suffix}"),
    )


def _search(request: HttpRequest, seat: Seat, form: SearchForm) -> Search:
    asked = dict(form.cleaned_data)
    zone = zone_of(request, asked.pop("offset", None))
    return Search(seat, **asked, zone=zone)


@page
def stream(request: HttpRequest, seat: Seat) -> StreamingHttpResponse:
    try:
        after = cursor(request, seat)
    except Http404:
        after = None  # The page is newer than a backup that has since been restored.
    banners = BANNER_VALUES.keys() & request.GET.getlist("banner")
    messages = stream_for(seat, after=after, session=request.session.session_key, banners=banners)
    return event_stream(request, as_patches(messages) if "patches" in request.GET else messages)


@action
def note(request: HttpRequest, seat: Seat) -> HttpResponse:
    write_note(**valid(NoteForm, request), by=seat)
    return HttpResponse(status=204)  # It arrives by the stream, like anyone else's.


def cursor(request: HttpRequest, seat: Seat) -> int:
    """The number of the event that the client names; clients know only random ids."""
    event = valid(CursorForm, request)["event"]
    return get_object_or_404(seat.campaign.events.only("number"), pk=event).number if event else 0
