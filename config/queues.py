"""Requests wait here, holding no thread or connection, so no one crowd takes the whole pool.

Each process has a pool of its own and queues of its own, so this holds for any number of them.
"""

import asyncio
import re
from weakref import WeakValueDictionary

PATIENCE_SECONDS = 30
SLOW_PATIENCE_SECONDS = 120  # A small machine takes seconds over each password or picture.
# Together they leave three of the pool's eight connections to everyone else.
ACTIONS_AT_ONCE, PAGES_AT_ONCE = 2, 3

CAMPAIGN = re.compile(r"/c/[^/]+/")
CHECKS_A_PASSWORD = ("/sign-in/", "/password/", "/reset/", "/setup/")

_queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()


class BusyError(Exception):
    pass


def is_stream(path: str) -> bool:
    return path.endswith("/stream/")


def is_upload(path: str) -> bool:
    return path.endswith("/upload/")


def queue_for(method: str, path: str) -> asyncio.Semaphore | None:
    only_reads = method in ("GET", "HEAD")
    if is_stream(path):
        return None  # They begin one at a time already.
    if is_upload(path) and not only_reads:
        # Opening a large picture takes seconds and much memory. No roll waits behind it.
        return _queue("pictures", 1)
    if campaign := CAMPAIGN.match(path):
        # Apart, so that a campaign can be read while its actions wait for the lock.
        if only_reads:
            return _queue(f"pages of {campaign[0]}", PAGES_AT_ONCE)
        return _queue(f"actions of {campaign[0]}", ACTIONS_AT_ONCE)
    if only_reads and not path.startswith("/join/"):  # Opening an invitation can take the lock.
        return None
    # A password's hash keeps a core busy for a good part of a second.
    return _queue("passwords" if path.startswith(CHECKS_A_PASSWORD) else path, 1)


def _queue(name: str, at_once: int) -> asyncio.Semaphore:
    return _queues.setdefault(name, asyncio.Semaphore(at_once))


class Place:
    """One request's place in its queue."""

    def __init__(self, method: str, path: str) -> None:
        self.queue = queue_for(method, path)
        is_slow = path.startswith((*CHECKS_A_PASSWORD, "/join/")) or is_upload(path)
        self.patience = SLOW_PATIENCE_SECONDS if is_slow else PATIENCE_SECONDS
        self.is_admitted = False

    async def wait(self) -> None:
        if self.queue:
            try:
                async with asyncio.timeout(self.patience):
                    self.is_admitted = await self.queue.acquire()
            except TimeoutError:
                raise BusyError from None

    def leave(self) -> None:
        if self.queue and self.is_admitted:
            self.is_admitted = False
            self.queue.release()
