"""Making a change that a rule refused, once the rule is waived.

The change is the action as it was sent. It is sent again for the same seat, so every check applies.
"""

import copy
import inspect
from collections.abc import Mapping
from typing import Any

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, QueryDict
from django.urls import resolve

from campaigns import ledger
from campaigns.events import Answered
from campaigns.models import Request, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services import requests, waivers

FOR_THE_WRAPPER = ("campaign_id", "game", "when_archived")  # What `@action` keeps from its view.
MADE = "The change is made."


def seal(request: HttpRequest, subject_id: object) -> str:
    sent = request.POST.copy()
    for name in ("csrfmiddlewaretoken", "key"):
        sent.pop(name, None)
    change = {"path": request.path_info, "sent": sent.urlencode()}
    return signing.dumps(change, salt=f"change to {subject_id}", compress=True)


def unseal(subject: Subject, sealed: str) -> dict[str, str]:
    try:
        change: dict[str, str] = signing.loads(sealed, salt=f"change to {subject.pk}")
    except signing.BadSignature:
        raise Refusal("That is not a change that was refused here. Reload the page.") from None
    return change


def make(request: HttpRequest, change: Mapping[str, Any], seat: Seat) -> str:
    """Says how it went. A change that can no longer be made leaves the waiver standing."""
    try:
        with transaction.atomic():
            if seat.left_at:
                raise Refusal(f"{seat} has left the campaign.")
            _send(request, change, seat)
    except (Refusal, PermissionDenied) as refusal:
        return f"The change was not made. {refusal}"
    except Http404:
        return "The change was not made. Something that it needs is gone."
    return MADE


def make_as_asked(request: HttpRequest, granted: Request, by: Seat) -> str:
    """For a waiver that has just been granted. Whoever asked is told of a failure."""
    if granted.kind != waivers.KIND:
        return ""
    if not (asked := granted.details_as(waivers.WaiverAsked)).change:
        return ""
    outcome = make(request, asked.change, granted.asked_by)
    granted.details = asked.model_copy(update={"outcome": outcome}).model_dump(mode="json")
    ledger.save(granted, "details", by=by)
    if outcome != MADE:
        granted.subject.refresh_from_db()
        requests.confide(
            granted.subject, Answered(), granted.title, outcome, granted.asked_by, by=by
        )
    return outcome


def _send(request: HttpRequest, change: Mapping[str, Any], seat: Seat) -> None:
    found = resolve(change["path"])
    again = copy.copy(request)
    again.POST, again.user = QueryDict(change["sent"]), seat.account
    again.path, again.path_info, again.resolver_match = change["path"], change["path"], found
    again.seat = seat  # type: ignore[attr-defined]
    arguments = {name: each for name, each in found.kwargs.items() if name not in FOR_THE_WRAPPER}
    inspect.unwrap(found.func)(again, seat, **arguments)
