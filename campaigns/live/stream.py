"""One viewer's server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async
from django.db import connections

from campaigns.live.hub import AFRESH, Viewer, hub
from campaigns.models import Seat

# Often enough for proxies, and for the page to notice a line that has gone dead.
HEARTBEAT_SECONDS = 20
HEARTBEAT = b"event: heartbeat\ndata: .\n\n"
# The page then reconnects, which finds a sign-in that has merely run out.
LIFETIME_SECONDS = 300


async def stream_for(seat: Seat, *, after: int | None, session: str | None) -> AsyncIterator[bytes]:
    """A viewer whose place in the log is unknown starts afresh."""
    # A request keeps its pooled connection until it ends, and this one will not end soon.
    await sync_to_async(connections.close_all)()
    if after is None:
        yield AFRESH
    viewer = Viewer(seat, after or 0, session)
    ends = time.monotonic() + LIFETIME_SECONDS
    with hub.watching(viewer):
        while time.monotonic() < ends:
            try:
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    message = await viewer.outbox.get()
            except TimeoutError:
                message = HEARTBEAT
            if message is None:
                return
            yield message
