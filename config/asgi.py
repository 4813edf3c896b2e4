"""The application that uvicorn runs: Django, limits on requests, and a prompt way to stop."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from types import FrameType
from typing import Any

from asgiref.sync import ThreadSensitiveContext
from django.core.asgi import get_asgi_application

from campaigns.live.handover import HANDED_OVER, Receive, Send, send_stream
from config import failures
from config.hosting import disk, memory
from config.queues import BusyError, Place, is_stream

LARGEST_REQUEST = 100 * 2**20
# Python runs one thread at a time, and a page gives up its turn several times in each query.
# Beside a long import it would wait Python's usual 5 ms each time to get the turn back.
THREAD_TURN_SECONDS = 0.0005

django_application = get_asgi_application()
# Django keeps a thread for each request until it ends. Streams need one only to begin.
streams_thread = ThreadPoolExecutor(max_workers=1)


async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        headers = dict(scope["headers"])
        try:
            await in_turn(scope, limited(receive, headers), send)
        except TooLargeError:
            words = f"A request may be at most {LARGEST_REQUEST // 2**20} MB."
            await refuse(send, 413, words, b"text/plain")
        except BusyError:
            await fail(send, failures.BUSY, headers)
        except OSError as error:
            # Django copies a large body to disk before any of its handlers could answer.
            if not disk.is_the_cause(error):
                raise
            await fail(send, failures.DISK_FULL, headers)
        if messages := scope.pop(HANDED_OVER, None):
            await send_stream(messages, receive, send)
    elif scope["type"] == "lifespan":
        await lifespan(receive, send)


async def in_turn(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    """From the body's end to the answer's start, so that a slow phone holds nobody up."""
    place = Place(scope["method"], scope["path"])

    async def receive_then_wait() -> Mapping[str, Any]:
        message = await receive()
        if message["type"] == "http.request" and not message.get("more_body"):
            await place.wait()
        return message

    async def leave_then_send(message: Mapping[str, Any]) -> None:
        place.leave()
        if HANDED_OVER not in scope:  # Or Django would end the stream.
            await send(message)

    thread = streams_thread if is_stream(scope["path"]) else None
    try:
        async with ThreadSensitiveContext(executor=thread):
            await django_application(scope, receive_then_wait, leave_then_send)
    finally:
        place.leave()


class TooLargeError(Exception):
    pass


def limited(receive: Receive, headers: Mapping[bytes, bytes]) -> Receive:
    """Django copies a whole body to disk before it looks at its size, or at who sent it."""
    stated, received = int(headers.get(b"content-length", 0)), 0

    async def counted() -> Mapping[str, Any]:
        nonlocal received
        # A proxy may pass a body on without stating its size.
        if max(stated, received) > LARGEST_REQUEST:
            raise TooLargeError
        message = await receive()
        if message.get("more_body"):
            received += len(message["body"])
        return message

    return counted


async def fail(send: Send, cause: tuple[str, str], headers: Mapping[bytes, bytes]) -> None:
    html = failures.failure_html(cause, as_notice=b"hx-request" in headers)
    await refuse(send, 503, html, b"text/html; charset=utf-8")


async def refuse(send: Send, status: int, words: str, content_type: bytes) -> None:
    headers = [(b"content-type", content_type)]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": words.encode()})


async def lifespan(receive: Receive, send: Send) -> None:
    # Models can be imported only once Django is set up.
    from campaigns.live.hub import hub
    from journal.discord.sender import Sender

    await receive()
    # uvicorn waits for open responses before it announces a shutdown, and streams never end.
    for stop in (signal.SIGINT, signal.SIGTERM):
        also_on(stop, hub.close)
    stop_with_parent()
    sender = Sender(hub)
    hub.open()
    memory.settle()
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    await send({"type": "lifespan.startup.complete"})
    await receive()
    hub.close()
    await sender.close()
    await send({"type": "lifespan.shutdown.complete"})


def also_on(stop: signal.Signals, action: Callable[[], None]) -> None:
    loop, uvicorns = asyncio.get_running_loop(), signal.getsignal(stop)

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        if callable(uvicorns):
            # Never SIGINT: a second one would make uvicorn drop requests half done.
            uvicorns(signal.SIGTERM, frame)

    signal.signal(stop, handle)


def stop_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        loop = asyncio.get_running_loop()

        def stop() -> None:
            loop.remove_reader(parent.sentinel)
            os.kill(os.getpid(), signal.SIGTERM)

        loop.add_reader(parent.sentinel, stop)
