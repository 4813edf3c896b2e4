"""Where an action leaves its visitor."""

import copy
from urllib.parse import unquote, urlsplit

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseRedirect,
    QueryDict,
)
from django.urls import is_valid_path
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaigns.models import Seat
from campaigns.web.context import is_htmx


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Leave for another page, rather than changing this one in place."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def shown_again(
    request: HttpRequest, seat: Seat, *, keeps_top: bool = False
) -> HttpResponseBase | None:
    """What a redirect would fetch, without a phone's second trip. The action has committed.

    Only an event changes the masthead or a banner. `keeps_top` leaves them as the page has them.
    """
    page = urlsplit(HtmxDetails(request).current_url_abs_path or "")
    path = unquote(page.path)
    if not (path.startswith(seat.campaign.get_absolute_url()) and (found := is_valid_path(path))):
        return None
    visit = copy.copy(request)
    visit.method, visit.GET, visit.POST = "GET", QueryDict(page.query), QueryDict()
    visit.path, visit.path_info, visit.resolver_match = path, path, found
    visit.META["QUERY_STRING"] = page.query
    visit.keeps_top = keeps_top  # type: ignore[attr-defined]
    response: HttpResponseBase = found.func(visit, *found.args, **found.kwargs)
    if keeps_top:
        response["Page-Keeps"] = "top"
    return response


def redirect_back(request: HttpRequest, seat: Seat) -> HttpResponse:
    came_from = HtmxDetails(request).current_url_abs_path or ""
    home = seat.campaign.get_absolute_url()
    return HttpResponseRedirect(came_from if came_from.startswith(home) else home, status=303)
