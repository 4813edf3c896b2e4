import asyncio

from config import asgi, queues


def test_a_request_that_waits_too_long_is_told_so_and_the_queue_goes_on(monkeypatch):
    monkeypatch.setattr(queues, "SLOW_PATIENCE_SECONDS", 0)
    scope = {"type": "http", "method": "POST", "path": "/sign-in/"}
    answer = []

    async def receive():
        return {"type": "http.request", "body": b""}

    async def send(message):
        answer.append(message)

    async def visit():
        first, third = queues.Place("POST", "/password/"), queues.Place("POST", "/sign-in/")
        await first.wait()
        await asgi.application(scope | {"headers": [(b"hx-request", b"true")]}, receive, send)
        first.leave()
        await third.wait()
        return third.is_admitted

    assert asyncio.run(visit())
    assert answer[0]["status"] == 503
    assert answer[1]["body"].startswith(b'<div class="notice')
    assert b"The server is busy. Nothing was changed." in answer[1]["body"]
