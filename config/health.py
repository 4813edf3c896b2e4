"""For a monitor or a proxy to ask whether this server can do its work."""

import psycopg
from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

PATIENCE_SECONDS = 3  # A page would wait thirty, which is longer than a monitor does.


@login_not_required
@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    pool = connection.pool  # type: ignore[attr-defined]
    try:
        pool.open()
        with pool.connection(timeout=PATIENCE_SECONDS) as line:
            line.execute("SELECT 1")
    except psycopg.Error:
        return HttpResponse("The database does not answer.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
