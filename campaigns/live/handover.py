"""An event stream, which `config/asgi.py` sends once Django has finished with its request.

Until a request ends, Django keeps its pooled connection, and about as much memory as the stream's.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Messages = AsyncGenerator[bytes, None]

EVENTS = "text/event-stream"
HANDED_OVER = "seneschal.messages"  # A key of the request's scope.


def event_stream(request: HttpRequest, messages: Messages) -> StreamingHttpResponse:
    async def hand_over() -> AsyncIterator[bytes]:
        # Not sooner, since a middleware may yet answer with something else.
        cast(dict[str, Any], cast(ASGIRequest, request).scope)[HANDED_OVER] = messages
        yield b""

    return StreamingHttpResponse(
        hand_over(), content_type=EVENTS, headers={"X-Accel-Buffering": "no"}
    )


async def send_stream(messages: Messages, receive: Receive, send: Send) -> None:
    """Until they end, or the browser hangs up."""

    async def send_all() -> None:
        async with aclosing(messages):
            async for body in messages:
                await send({"type": "http.response.body", "body": body, "more_body": True})
        await send({"type": "http.response.body"})

    async with asyncio.TaskGroup() as tasks:
        sending = tasks.create_task(send_all())
        # The server says this too once the answer is complete.
        while (await receive())["type"] != "http.disconnect":
            pass
        sending.cancel()
