"""Saying no: as a notice over the page for htmx, else as a page."""

from typing import Any

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.problems import Conflict, HasDependants, Refusal, Stopped
from campaigns.web.context import is_htmx


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    ways_on = {
        "stopped": refusal if isinstance(refusal, Stopped) and refusal.problem.waivable else None,
        "undo_list": refusal.url if isinstance(refusal, HasDependants) else None,
        "conflict": refusal if isinstance(refusal, Conflict) else None,
    }
    return say(request, 422, "That cannot be done", str(refusal), **ways_on)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = "Open the address that the server printed, or ask its owner to set SENESCHAL_URL."
        return say(request, 400, "This server does not use that name", message)
    return say(request, 400, "That could not be read", "The request was too large, or damaged.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if player := getattr(request, "viewed_seat", None):
        return say(request, 403, f"{player} cannot open this page", f"{player} gets “Not allowed”.")
    return say(request, 403, "Not allowed", str(exception) or "You are not allowed to do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if player := getattr(request, "viewed_seat", None):
        message = f"{player} gets “Page not found”, as for a page that does not exist."
        return say(request, 404, f"{player} cannot see this page", message, may_be_revealed=True)
    return say(request, 404, "Page not found", "This page does not exist, or you cannot see it.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return say(request, 403, "This page has expired", "Reload the page, then try again.")


def say(request: HttpRequest, status: int, title: str, message: str, **more: Any) -> HttpResponse:
    template = "notices/refusal.html" if is_htmx(request) else "notices/page.html"
    return render(request, template, {"title": title, "message": message, **more}, status=status)
