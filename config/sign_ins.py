"""A sign-in lasts while it is used, and leaves nothing in the browser when it ends."""

import time
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

RENEWED = "renewed"
RENEW_SECONDS = 24 * 60 * 60  # Each renewal is a write to the database.


def renew(request: HttpRequest, **_: Any) -> None:
    """Django moves the expiry of a session that has changed, and of its cookie."""
    request.session[RENEWED] = int(time.time())


class SlidingSessions(SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        # After a failure, the session may be what could not be read.
        if response.status_code < 500 and session.accessed and SESSION_KEY in session:
            # A tab that is left open in the background is no visit.
            is_a_visit = not getattr(request, "is_unattended", False)
            if is_a_visit and abs(time.time() - session.get(RENEWED, 0)) > RENEW_SECONDS:
                renew(request)
            if not response.has_header("ETag"):  # A picture, which the browser asks about.
                # Back shows a stored page without asking, even one marked no-cache.
                patch_cache_control(response, private=True, no_store=True)
        return super().process_response(request, response)
