"""One stream for all of a browser's background tabs, whichever campaigns they show."""

import asyncio
import json
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from uuid import UUID

from campaigns.live.handover import Messages
from campaigns.live.hub import CHANGED, Viewer, hub, in_database
from campaigns.live.stream import HEARTBEAT, HEARTBEAT_SECONDS, LIFETIME_SECONDS
from campaigns.models import Seat
from journal.title.due import due_from

# The visible pages fetch first, and a run of actions costs one reading.
PAUSE_SECONDS = 0.5
# Tells the browser not to try again.
END = b"event: end\ndata: .\n\n"


async def titles_for(places: Mapping[Seat, int], session: str | None) -> Messages:
    """`places` has each seat's newest event. What is due is read only after the log has moved."""
    outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
    ends, sent = time.monotonic() + LIFETIME_SECONDS, None
    with ExitStack() as watching:
        for seat, after in places.items():
            watching.enter_context(hub.watching(Viewer(seat, after, session, outbox=outbox)))
        while time.monotonic() < ends:
            try:
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    heard = [await outbox.get()]
            except TimeoutError:
                yield HEARTBEAT
                continue
            await asyncio.sleep(0 if sent is None else PAUSE_SECONDS)
            heard += [outbox.get_nowait() for _ in range(outbox.qsize())]
            if None in heard or CHANGED in heard:
                return
            due = await in_database(partial(_due_by_campaign, [seat.pk for seat in places]))
            yield HEARTBEAT if due == sent else f"data: {json.dumps(due)}\n\n".encode()
            sent = due


def _due_by_campaign(seats: Sequence[UUID]) -> dict[str, str]:
    """Read afresh, since a campaign's month and house rules change."""
    taken = Seat.objects.taken().filter(pk__in=seats).select_related("campaign")
    return {str(seat.campaign_id): due_from(seat) for seat in taken}
