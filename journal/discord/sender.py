"""Each process's part in posting: a task for each campaign with a webhook, woken by its log."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar
from uuid import UUID

from django.db import InterfaceError, OperationalError

from campaigns.live.hub import Hub, in_database
from journal.discord import deliveries
from journal.discord.answers import Answer, Result
from journal.discord.faults import log_fault

T = TypeVar("T")

GATHER_SECONDS = 0.3  # So that a burst of events costs one look.
RETRY_SECONDS = 1
AFTER_A_FAULT_SECONDS = 60
# A message that is on its way gets this long when the server stops, so that it is not sent twice.
LAST_WAIT_SECONDS = 1
MOST_CONNECTIONS = 2  # Of the pool's, which requests need too.


class Sender:
    def __init__(self, hub: Hub) -> None:
        self.woken: dict[UUID, asyncio.Event] = {}  # For each campaign that has a webhook.
        self.tasks: set[asyncio.Task[None]] = set()
        self.sending: set[asyncio.Task[None]] = set()
        self.connections = asyncio.Semaphore(MOST_CONNECTIONS)
        self.is_closed = False
        hub.on_notice.append(self._hear)
        hub.on_connect.append(self._look_again)

    async def close(self) -> None:
        self.is_closed = True
        if self.sending:
            await asyncio.wait(self.sending, timeout=LAST_WAIT_SECONDS)
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    def _hear(self, campaign: UUID, tag: str) -> None:
        if tag == deliveries.TAG or (not tag and campaign in self.woken):
            self._wake(campaign)

    def _look_again(self) -> None:
        """Notices that were sent while nobody listened are gone."""
        self._start(self._look_at_all())

    async def _look_at_all(self) -> None:
        for campaign in await self._in_database(deliveries.campaigns_that_post):
            self._wake(campaign)

    def _wake(self, campaign: UUID) -> None:
        if self.is_closed:
            return
        if campaign not in self.woken:
            self.woken[campaign] = asyncio.Event()
            self._start(self._follow(campaign))
        self.woken[campaign].set()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    async def _follow(self, campaign: UUID) -> None:
        woken = self.woken[campaign]
        while not self.is_closed:
            await asyncio.sleep(GATHER_SECONDS)
            woken.clear()
            try:
                wait = await self._step(campaign)
            except Exception as error:
                log_fault(error, campaign)
                wait = AFTER_A_FAULT_SECONDS
            if wait is None and not woken.is_set():
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):  # `wait_for` can swallow a cancellation.
                    await woken.wait()
        del self.woken[campaign]

    async def _step(self, campaign: UUID) -> float | None:
        """How long to wait, unless there is news sooner. None if the webhook is gone."""
        due = await self._in_database(lambda: deliveries.take(campaign))
        if not isinstance(due, deliveries.Delivery):
            return due
        if not self.is_closed:
            task = self._start(self._send(due, campaign))
            self.sending.add(task)
            task.add_done_callback(self.sending.discard)
            await task
        return 0

    async def _send(self, delivery: deliveries.Delivery, campaign: UUID) -> None:
        try:
            # In a thread, since loading httpx and its certificates would hold up every request.
            client = await asyncio.to_thread(import_module, "journal.discord.client")
            answer = await client.post(delivery.address, delivery.message.text)
        except Exception as error:
            log_fault(error, campaign)
            answer = Answer(Result.FAILED, "Something went wrong. See the server’s log.")
        await self._in_database(lambda: deliveries.settle(delivery, answer))

    async def _in_database(self, work: Callable[[], T]) -> T:
        """Again and again, while PostgreSQL is away."""
        while True:
            try:
                async with self.connections:
                    return await in_database(work)
            except (OperationalError, InterfaceError):
                await asyncio.sleep(RETRY_SECONDS)
