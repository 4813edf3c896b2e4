from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.shortcuts import render

from campaigns.live.page_patches import shorten
from campaigns.web.context import is_htmx


class CompressPages(GZipMiddleware):
    """Never streams: Chromium shows nothing of a compressed event stream, and gives no error."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not isinstance(response, HttpResponse):
            return response
        shorten(request, response)
        return super().process_response(request, response)


class RequireSignIn(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        # A redirect would swap the sign-in page in over whatever the person was typing.
        # The live log's stream would follow it, and be given a page.
        if is_htmx(request) or request.headers.get("Accept") == "text/event-stream":
            return render(request, "notices/signed_out.html", status=401)
        return super().handle_no_permission(request, view_func)
