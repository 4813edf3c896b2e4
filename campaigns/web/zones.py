"""The reader's time zone, which `static/log.js` leaves in a cookie."""

from contextlib import suppress
from datetime import UTC, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.http import HttpRequest

COOKIE = "seneschal-zone"


def zone_of(request: HttpRequest, offset: int | None = None) -> tzinfo:
    """Only a name knows of summer time. `offset` is minutes ahead of UTC, for lack of one."""
    for name in filter(None, [request.GET.get("zone"), request.COOKIES.get(COOKIE)]):
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    return timezone(timedelta(minutes=offset)) if offset else UTC
