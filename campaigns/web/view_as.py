"""View as: one of the Narrator's tabs gets a player's pages, and can change nothing.

The address names the player, as `?as=`, so other tabs know nothing of it. A request without that
belongs to the view of the page that made it, which covers forms, scripts and the stream.
"""

import re
from typing import Any
from urllib.parse import urlsplit, urlunsplit
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from campaigns.models import Seat
from campaigns.permissions import seat_in
from campaigns.views.errors import say
from campaigns.web.context import is_htmx

NAME = "as"


class ViewAs(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: dict[str, Any]
    ) -> HttpResponseBase | None:
        if not (campaign := kwargs.get("campaign_id")):
            return None
        named = _take_from_address(request)
        if named == "" and _opens_a_page(request):  # Stop.
            return HttpResponseRedirect(request.get_full_path())
        if not (wanted := named or _of_referrer(request, campaign)):
            return None
        own = seat_in(request, campaign)
        if wanted == str(own.pk):
            return None  # The Narrator may well send a player the address that they checked.
        if not own.is_narrator:
            return _no_view(request, 403, "Only the Narrator can view as a player")
        players = own.campaign.seats.players()
        if not (player := next((each for each in players if str(each.pk) == wanted), None)):
            return _no_view(request, 404, "That person is not a player in this campaign")
        player.viewed_by = own
        request.seat = request.viewed_seat = player  # type: ignore[attr-defined]
        if request.method not in ("GET", "HEAD"):
            message = f"You are viewing as {player}, so nothing can be changed. Press Stop first."
            return say(request, 422, "Read-only", message)
        if not named and _opens_a_page(request):
            return HttpResponseRedirect(_naming(player, request.get_full_path()))
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not (player := getattr(request, "viewed_seat", None)):
            return response
        if response.get("Location", "").startswith(f"/c/{player.campaign_id}/"):
            response["Location"] = _naming(player, response["Location"])
        is_html = response.get("Content-Type", "").startswith("text/html")
        if is_html and isinstance(response, HttpResponse):
            response.content = _carried_forward(player, response.text)
        return response


def _take_from_address(request: HttpRequest) -> str | None:
    """So that the view gets the very request that the player would send."""
    if NAME not in request.GET:
        return None
    query = request.GET.copy()
    named = query.pop(NAME)[-1]
    request.META["QUERY_STRING"] = query.urlencode()
    request.GET = QueryDict(query.urlencode())
    return str(named)


def _of_referrer(request: HttpRequest, campaign: UUID) -> str | None:
    page, _, query = request.headers.get("Referer", "").partition("?")
    return QueryDict(query).get(NAME) if f"/c/{campaign}/" in page else None


def _opens_a_page(request: HttpRequest) -> bool:
    """Its address may end up in the address bar, from which the next request learns the view."""
    is_html = is_htmx(request) or "text/html" in request.headers.get("Accept", "")
    return request.method == "GET" and is_html


def _no_view(request: HttpRequest, status: int, title: str) -> HttpResponse:
    request.seat = None  # type: ignore[attr-defined]
    template = "notices/refusal.html" if is_htmx(request) else "campaigns/view_as/ended.html"
    return render(request, template, {"title": title, "message": f"{title}."}, status=status)


def _carried_forward(player: Seat, html: str) -> str:
    """For copied links, and for pictures, which the browser may have kept from the Narrator's view.

    Done last, since cached HTML is shared by all. Users' text has no bare quote, so never matches.
    """
    address = rf'\b(href|src)="((?:/c/{player.campaign_id}/|\?)[^"]*)"'
    return re.sub(address, lambda found: f'{found[1]}="{_naming(player, found[2], "&amp;")}"', html)


def _naming(player: Seat, address: str, joiner: str = "&") -> str:
    parts = urlsplit(address)
    if NAME in QueryDict(parts.query.replace(joiner, "&")):
        return address
    # First, since a script may add to the end.
    query = joiner.join(filter(None, [f"{NAME}={player.pk}", parts.query]))
    return urlunsplit(parts._replace(query=query))
