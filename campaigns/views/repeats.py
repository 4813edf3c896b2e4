"""Telling a double tap or a retry from a new action."""

import hashlib

from django.http import (
    HttpRequest,
)

from campaigns.services.receipts import first_use


def is_repeat(request: HttpRequest) -> bool:
    """Uses up the form's key, unless the caller's transaction rolls back."""
    key = action_key(request)
    return bool(key) and not first_use(key)


def action_key(request: HttpRequest) -> str:
    if not request.POST.get("key"):
        return ""
    # One form may hold many buttons: only the same tap is the same action.
    sent = sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    files = [(each.name, each.size) for _, chosen in request.FILES.lists() for each in chosen]
    tap = repr((request.user.pk, request.path, sent, *files))
    return hashlib.sha256(tap.encode()).hexdigest()
