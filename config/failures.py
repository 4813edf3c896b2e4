"""What a visitor is told when the server fails. It asks nothing of the database."""

import sys

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from config.hosting import disk

DISK_FULL = (
    "The server's disk is full",
    "Ask the server's owner to free some space, then try again.",
)
NO_DATABASE = "The database does not answer", "Try again in a moment, or tell the server's owner."
BUSY = "The server is busy", "Nothing was changed. Try again in a moment."
UNKNOWN = (
    "Something went wrong",
    "Try again. If it fails again, tell the server's owner. The cause is in the server's log.",
)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    # PostgreSQL may stop on a full disk, and then its error is only a lost connection.
    is_of_database = isinstance(error, OperationalError | InterfaceError)
    if disk.is_the_cause(error) or (is_of_database and disk.is_full(settings.DATA)):
        cause, status = DISK_FULL, 503
    elif is_of_database:
        cause, status = NO_DATABASE, 503
    else:
        cause, status = UNKNOWN, 500
    return HttpResponse(
        failure_html(cause, as_notice="HX-Request" in request.headers), status=status
    )


def failure_html(cause: tuple[str, str], *, as_notice: bool) -> str:
    title, advice = cause
    if as_notice:
        return render_to_string("hosting/failure.html", {"title": title, "advice": advice})
    return render_to_string("500.html", {"title": title, "advice": advice})
