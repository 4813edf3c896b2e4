"""Undoing what an event did. The event stays, and a new one points at it."""

from collections.abc import Iterable

from campaigns import kinds
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import Change, record
from campaigns.words import listed

KIND = "reversal"
MOST_NAMED, MOST_READ = 3, 100


def undo(events: Iterable[Event], *, reason: str = "", by: Seat) -> list[Event]:
    """The latest first. The caller holds the lock, in a transaction that a refusal rolls back."""
    return [_undo(each, reason, by) for each in sorted(events, key=lambda each: -each.number)]


def quoted(events: Iterable[Event]) -> str:
    return listed([f"“{each.text}”" for each in events][:MOST_NAMED])


def _undo(event: Event, reason: str, by: Seat) -> Event:
    if Event.objects.filter(reverses=event).exists():
        raise Refusal("That has already been undone.")
    text, audience = f"{event.fate}: {event.text}", event.audience
    if not event.subject:
        return record(by, KIND, text, note=reason, audience=audience, reverses=event)
    ledger = kinds.LEDGERS[event.subject.kind](event.subject, by)
    for change in (Change(**each) for each in reversed(event.changes)):
        try:
            ledger.undo(change)
        except Refusal as refusal:
            since = _since(event, change)
            raise Refusal(f"“{event.text}” cannot be undone. {refusal}{since}") from None
    done = ledger.record(
        KIND, text, for_player=False, note=reason, audience=audience, reverses=event
    )
    ledger.settle()
    return done


def _since(event: Event, change: Change) -> str:
    """Names the latest events that drew on what the change left."""
    same: dict[str, object] = (
        {"row": {"pk": change.row["pk"]}} if change.row else {"key": change.key}
    )
    later = Event.objects.standing().filter(
        subject=event.subject, number__gt=event.number, changes__contains=[same]
    )
    drew = [each for each in later[:MOST_READ] if change.row or _lowers(each, change.key)]
    return f" Since then: {quoted(drew)}" if drew else ""


def _lowers(event: Event, key: str) -> bool:
    return any(each["key"] == key and each["after"] < each["before"] for each in event.changes)
