"""Giving a retried action the answer that its first try had."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.models.replies import Reply

KEPT_FOR = timedelta(hours=1)
# Results are a few kilobytes. Anything larger is a page, which can be fetched again.
LARGEST = 100_000


def keep(key: str, request: HttpRequest, response: HttpResponse | None) -> None:
    waiting: Any = messages.get_messages(request)
    said = [(each.level, each.message) for each in waiting] if waiting else []
    if said:
        waiting.used = False  # Reading them would otherwise count as showing them.
    if response is None and not said:
        return
    reply = Reply(key=key, messages=said)
    if response is not None:
        if len(response.content) > LARGEST:
            return
        reply.status, reply.headers = response.status_code, dict(response.headers)
        reply.body = response.content
    Reply.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
    reply.save(force_insert=True)


def repeat(key: str, request: HttpRequest) -> HttpResponse | None:
    """As a view does, it returns nothing where the page is the answer."""
    reply = Reply.objects.filter(key=key).first()
    if not reply:
        # The page's form may expect a result, so it cannot be given the page.
        return HttpResponse(status=204, headers={"HX-Trigger": "refresh"})
    for level, text in reply.messages:
        messages.add_message(request, level, text)
    if reply.status is None:
        return None
    return HttpResponse(bytes(reply.body), status=reply.status, headers=reply.headers)
