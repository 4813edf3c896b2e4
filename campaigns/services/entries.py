"""Entering an existing sheet. Until it is approved, the subject holds only what was entered."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from pydantic import BaseModel

from campaigns.actions import lock
from campaigns.models import Request, Seat, State, Subject
from campaigns.models.subjects import UNFINISHED
from campaigns.problems import Refusal
from campaigns.services import approval, requests

E = TypeVar("E")

LARGEST_ENTRY = 500_000  # In bytes.
MOST_IN_A_CAMPAIGN = 50
MOST_FROM_A_PLAYER = 10


def send(subject: Subject, name: str, entry: BaseModel, *, by: Seat) -> Request:
    """A new subject, or one whose entry is being corrected. The caller holds a transaction."""
    if subject._state.adding:
        lock(by)
        _check_room(by)
    else:
        lock(by, subject)
        if subject.entry is None or not subject.is_draft:
            raise Refusal(
                f"You can correct {subject} only after the request is sent back or withdrawn."
            )
    if len(entry.model_dump_json().encode()) > LARGEST_ENTRY:
        raise Refusal(f"That sheet is over {LARGEST_ENTRY // 1000} KB. Shorten its notes or lists.")
    subject.name, subject.entry = name, entry.model_dump(mode="json")
    subject.save()
    approval.check_entry(subject)
    approval.move(subject, State.SUBMITTED)
    return requests.ask(subject, approval.KIND, f"Add {subject} to the campaign", by=by)


def _check_room(by: Seat) -> None:
    waiting = Subject.objects.filter(
        campaign=by.campaign_id, entry__isnull=False, state__in=UNFINISHED
    )
    own = waiting.filter(pk__in=Request.objects.filter(asked_by=by).values("subject"))
    way_on = "One of them must be approved or abandoned first."
    if not by.is_narrator and own.count() >= MOST_FROM_A_PLAYER:
        raise Refusal(f"You have {MOST_FROM_A_PLAYER} unapproved sheets. {way_on}")
    if waiting.count() >= MOST_IN_A_CAMPAIGN:
        raise Refusal(f"This campaign has {MOST_IN_A_CAMPAIGN} unapproved sheets. {way_on}")


def check_hiding(is_hidden: bool, player: Seat | None, by: Seat) -> None:
    if is_hidden and (player or not by.is_narrator):
        raise Refusal("Only the Narrator's own characters can be hidden.")


def known(among: Mapping[str, E], key: str, what: str) -> E:
    """The catalog may have changed since the entry was made."""
    if key not in among:
        raise Refusal(f"The catalog has no such {what}: {key}.")
    return among[key]


def facts(parts: Mapping[str, Iterable[object]]) -> dict[str, object]:
    """Context for entry/review.html: each heading that has anything under it."""
    listed = {heading: list(lines) for heading, lines in parts.items()}
    return {"facts": {heading: lines for heading, lines in listed.items() if lines}}
