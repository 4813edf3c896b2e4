"""One viewer's server-sent events."""

import asyncio
import time
from collections.abc import AsyncGenerator, Collection
from contextlib import aclosing

from campaigns.live.banners import shared_tags
from campaigns.live.hub import AFRESH, READY, Viewer, hub, stale_message
from campaigns.live.line_patches import STALE, Patcher
from campaigns.models import Seat

# Often enough for proxies, and for the page to notice a line that has gone dead.
HEARTBEAT_SECONDS = 20
HEARTBEAT = b"event: heartbeat\ndata: .\n\n"
# The page then reconnects, which finds a sign-in that has merely run out.
LIFETIME_SECONDS = 300


async def as_patches(messages: AsyncGenerator[bytes, None]) -> AsyncGenerator[bytes, None]:
    patcher = Patcher()
    async with aclosing(messages):
        async for message in messages:
            yield patcher.shorten(message)


async def stream_for(
    seat: Seat, *, after: int | None, session: str | None, banners: Collection[str]
) -> AsyncGenerator[bytes, None]:
    """A viewer whose place in the log is unknown starts afresh."""
    if after is None:
        yield AFRESH
    viewer = Viewer(seat, after or 0, session)
    ends = time.monotonic() + LIFETIME_SECONDS
    may_differ = False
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
            may_differ |= message.startswith((STALE, READY))
            if banners and may_differ and viewer.outbox.empty():  # Once for a burst.
                may_differ = False
                yield stale_message(await shared_tags(seat, banners))
