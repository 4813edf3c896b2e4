"""For a monitor or a proxy to ask whether this server can do its work."""

from contextlib import suppress

import psycopg
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from psycopg.errors import DiskFull, InsufficientPrivilege, ReadOnlySqlTransaction

from config.hosting import disk

PATIENCE_SECONDS = 3  # A page would wait thirty, which is longer than a monitor does.


@login_not_required
@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if disk.is_full(settings.DATA):
        return _failing("The disk is full.")
    pool = connection.pool  # type: ignore[attr-defined]
    try:
        pool.open()
        with pool.connection(timeout=PATIENCE_SECONDS) as line:
            line.execute("SELECT 1")
            if not settings.PRIVATE_DATABASE:
                _try_writing(line)
    except DiskFull:
        return _failing("The database's disk is full.")
    except ReadOnlySqlTransaction:  # As hosted databases become when they are full.
        return _failing("The database is read-only.")
    except psycopg.Error:
        return _failing("The database does not answer.")
    return HttpResponse("ok\n", "text/plain")


def _try_writing(line: psycopg.Connection) -> None:
    """The only way to learn of another machine's disk."""
    with suppress(InsufficientPrivilege), line.transaction(force_rollback=True):
        line.execute("CREATE TEMPORARY TABLE seneschal_health AS SELECT 1")


def _failing(cause: str) -> HttpResponse:
    return HttpResponse(f"{cause}\n", "text/plain", status=503)
