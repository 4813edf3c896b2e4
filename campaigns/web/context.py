"""What every template can count on."""

import secrets
from typing import Any

from django.http import HttpRequest


def is_htmx(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def frame(request: HttpRequest) -> dict[str, Any]:
    seat = getattr(request, "seat", None)
    return {
        # htmx needs only the part of a page that can change.
        "frame": "frame/swap.html" if is_htmx(request) else "frame/document.html",
        "seat": seat,
        "campaign": seat and seat.campaign,
        "action_key": secrets.token_urlsafe(12),
    }
