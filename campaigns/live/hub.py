"""One LISTEN connection for the process, and the viewers who wait on it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar
from uuid import UUID

import psycopg
from django.contrib.sessions.models import Session
from django.db import Error as DatabaseError
from django.db import connection

from campaigns.live import edits
from campaigns.live.rendering import event_html
from campaigns.live.stale import EVERYTHING, Stale, action_tag
from campaigns.models import Event, Seat
from campaigns.models.events import CHANNEL

T = TypeVar("T")
logger = logging.getLogger(__name__)

# A viewer further behind than this is told to clear its list, and gets only the newest.
MOST_TO_CATCH_UP = 200
RETRY_SECONDS = 1
PING_SECONDS = 30

CHANGED = b"event: changed\ndata: seat\n\n"
# Both clear the list. The data says whether there are older events than those that follow.
BEHIND = b"event: behind\ndata: older\n\n"
AFRESH = b"event: behind\ndata: all\n\n"
READY = b"event: ready\ndata: log\n\n"


@dataclass(eq=False)
class Viewer:
    seat: Seat
    after: int  # The number of the last event that this viewer was considered for.
    session: str | None = None  # The key of the sign-in, with which the stream ends.
    is_new: bool = True
    # None ends the stream.
    outbox: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)


class Hub:
    """Each notice costs one read and one rendering, however many are watching."""

    def __init__(self) -> None:
        self.viewers: defaultdict[UUID, set[Viewer]] = defaultdict(set)
        self.stale: set[UUID] = set()
        self.edited: defaultdict[UUID, set[edits.Edit]] = defaultdict(set)
        self.woken = asyncio.Event()
        self.tasks: list[asyncio.Task[None]] = []
        self.closed = False
        # For whatever else follows the log. A notice gives its campaign, and an edit's tag.
        self.on_notice: list[Callable[[UUID, str], None]] = []
        self.on_connect: list[Callable[[], None]] = []

    def open(self) -> None:
        self.tasks = [asyncio.create_task(job) for job in (self._listen(), self._deliver())]

    @contextmanager
    def watching(self, viewer: Viewer) -> Iterator[None]:
        if self.closed:
            viewer.outbox.put_nowait(None)
        campaign = viewer.seat.campaign_id
        self.viewers[campaign].add(viewer)
        self._wake(campaign)
        try:
            yield
        finally:
            self.viewers[campaign].discard(viewer)

    def close(self) -> None:
        self.closed = True
        for task in self.tasks:
            task.cancel()
        for viewers in self.viewers.values():
            for viewer in viewers:
                viewer.outbox.put_nowait(None)

    def _wake(self, *campaigns: UUID) -> None:
        self.stale.update(campaigns)
        self.woken.set()

    def _hear(self, notice: psycopg.Notify) -> None:
        if notice.channel == edits.CHANNEL:
            edit = edits.AS_JSON.validate_json(notice.payload)
            self.edited[edit.campaign].add(edit)
            campaign, tag = edit.campaign, edit.tag
        else:
            campaign, tag = UUID(notice.payload), ""
        self._wake(campaign)
        for tell in self.on_notice:
            tell(campaign, tag)

    async def _listen(self) -> None:
        options = connection.get_connection_params()
        del options["cursor_factory"]  # Django's is for synchronous connections.
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(
                    **options, autocommit=True
                ) as line:
                    await line.execute(f"LISTEN {CHANNEL}")
                    await line.execute(f"LISTEN {edits.CHANNEL}")
                    await asyncio.to_thread(replace_dead_connections)
                    # Notices sent while nobody listened are gone, so look at everything.
                    self._wake(*self.viewers)
                    for look_again in self.on_connect:
                        look_again()
                    while True:
                        async for notice in line.notifies(timeout=PING_SECONDS):
                            self._hear(notice)
                        # A dead line is otherwise just quiet.
                        await line.execute(f"LISTEN {CHANNEL}")
            except psycopg.Error:
                await asyncio.sleep(RETRY_SECONDS)

    async def _deliver(self) -> None:
        while True:
            await self.woken.wait()
            self.woken.clear()
            while self.stale:
                campaign = self.stale.pop()
                try:
                    await self._update(campaign)
                except DatabaseError:
                    await asyncio.sleep(RETRY_SECONDS)
                    self._wake(campaign)
                except Exception:
                    # One campaign's fault must not silence the others.
                    logger.exception("The log of campaign %s could not be sent", campaign)

    async def _update(self, campaign: UUID) -> None:
        viewers, edited = list(self.viewers[campaign]), self.edited.pop(campaign, set())
        if not viewers:
            return
        after = min(viewer.after for viewer in viewers)
        keys = {viewer.session for viewer in viewers}
        news, stale, seats, sessions = await in_database(lambda: read(campaign, after, keys))
        for viewer in viewers:
            own = viewer.seat.viewed_by or viewer.seat
            role, password = seats.get(own.pk, (None, None))
            shown_role, _ = seats.get(viewer.seat.pk, (None, None))
            if (role, shown_role) != (own.role, viewer.seat.role):
                viewer.outbox.put_nowait(CHANGED)
                self._dismiss(viewer)
                continue
            if password != own.account.password or viewer.session not in sessions:
                self._dismiss(viewer)
                continue
            if news and news[0][0].number > viewer.after + 1:
                await self._catch_up(viewer, until=news[-1][0].number)
            self._send(viewer, news, stale, edited)

    async def _catch_up(self, viewer: Viewer, *, until: int) -> None:
        """By what this seat may see, so that a run of secret rolls never puts a player behind."""
        seen = Event.objects.seen_by(viewer.seat).filter(number__range=(viewer.after + 1, until))
        missed = await in_database(lambda: with_messages(seen.to_show()[: MOST_TO_CATCH_UP + 1]))
        if len(missed) > MOST_TO_CATCH_UP:
            viewer.outbox.put_nowait(BEHIND)
        for _, message in missed[-MOST_TO_CATCH_UP:]:
            viewer.outbox.put_nowait(message)
        if missed:
            viewer.outbox.put_nowait(stale_message({EVERYTHING}))
        viewer.after = until

    def _send(
        self, viewer: Viewer, news: list[tuple[Event, bytes]], stale: Stale, edited: set[edits.Edit]
    ) -> None:
        # Apart for each action that may be this viewer's own.
        by_action: defaultdict[UUID | None, set[str]] = defaultdict(set)
        for each in edited:
            if each.is_seen_by(viewer.seat):
                by_action[each.action].add(each.tag)
        for event, message in news:
            if event.number > viewer.after:
                viewer.after = event.number
                if event.is_seen_by(viewer.seat):
                    viewer.outbox.put_nowait(message)
                action = (event.batch or event.action) if event.seat_id == viewer.seat.pk else None
                by_action[action] |= stale.tags(event, viewer.seat)
        for action, tags in by_action.items():
            if tags:
                cause = {action_tag(action)} if action else set()
                viewer.outbox.put_nowait(stale_message(tags | cause))
        if viewer.is_new:
            viewer.is_new = False
            viewer.outbox.put_nowait(READY)

    def _dismiss(self, viewer: Viewer) -> None:
        self.viewers[viewer.seat.campaign_id].discard(viewer)
        viewer.outbox.put_nowait(None)


def read(
    campaign: UUID, after: int, sessions: set[str | None]
) -> tuple[list[tuple[Event, bytes]], Stale, dict[UUID, tuple[str, str]], set[str]]:
    """The newest events, oldest first; what is stale; seats' roles and passwords; sessions."""
    events = Event.objects.filter(campaign_id=campaign, number__gt=after)
    news = with_messages(events.to_show()[:MOST_TO_CATCH_UP])
    stale = Stale.after([event for event, _ in news])
    # Read second, so that no event is ever judged by a role or a sign-in older than itself.
    seats = Seat.objects.filter(campaign_id=campaign, left_at=None)
    rows = seats.values_list("pk", "role", "account__password")
    remaining = set(Session.objects.filter(pk__in=sessions).values_list("pk", flat=True))
    return news, stale, {pk: (role, password) for pk, role, password in rows}, remaining


def with_messages(newest_first: Iterable[Event]) -> list[tuple[Event, bytes]]:
    return [(each, as_message(each)) for each in reversed(list(newest_first))]


def as_message(event: Event) -> bytes:
    data = "".join(f"data: {line}\n" for line in event_html(event).splitlines())
    return f"id: {event.pk}\n{data}\n".encode()


def stale_message(tags: set[str]) -> bytes:
    return f"event: stale\ndata: {' '.join(sorted(tags))}\n\n".encode()


def replace_dead_connections() -> None:
    """Left alone, the pool sleeps twice as long after each that it meets, until a request fails."""
    pool = connection.pool  # type: ignore[attr-defined]
    pool.open()
    pool.check()


async def in_database(work: Callable[[], T]) -> T:
    def borrow_a_connection() -> T:
        try:
            return work()
        finally:
            connection.close()

    return await asyncio.to_thread(borrow_a_connection)


hub = Hub()
