"""Undoing what an event did. The event stays, and a new one points at it."""

from collections.abc import Iterable

from campaigns import kinds
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import Change
from campaigns.words import listed

MOST_NAMED = 3


def undo(events: Iterable[Event], *, reason: str = "", by: Seat) -> list[Event]:
    """The latest first. The caller holds the lock, in a transaction that a refusal rolls back."""
    done = []
    for event in sorted(events, key=lambda each: -each.number):
        if Event.objects.filter(reverses=event).exists():
            raise Refusal("That has already been undone.")
        if event.subject:
            ledger = kinds.LEDGERS[event.subject.kind](event.subject, by)
            for change in reversed(event.changes):
                try:
                    ledger.undo(Change(**change))
                except Refusal as refusal:
                    since = _since(event, Change(**change))
                    raise Refusal(f"“{event.text}” cannot be undone. {refusal}{since}") from None
            logged = {"note": reason, "audience": event.audience, "reverses": event}
            done.append(
                ledger.record("reversal", f"Undone: {event.text}", for_player=False, **logged)
            )
    return done


def _since(event: Event, change: Change) -> str:
    """Names the latest events that drew on what the change left."""
    drew_on: dict[str, object] = (
        {"row": {"pk": change.row["pk"]}} if change.row else {"key": change.key}
    )
    later = Event.objects.filter(
        subject=event.subject,
        number__gt=event.number,
        changes__contains=[drew_on],
        reversal=None,
        reverses=None,
    )
    told = [f"“{each.text}”" for each in later[:MOST_NAMED]]
    return f" Since then: {listed(told)}" if told else ""
