"""Undoing what an event did. The event stays, and a new one points at it."""

from collections.abc import Iterable

from campaigns import kinds
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import Change


def undo(events: Iterable[Event], *, reason: str = "", by: Seat) -> list[Event]:
    """The latest first. The caller holds the lock, in a transaction that a refusal rolls back."""
    done = []
    for event in sorted(events, key=lambda each: -each.number):
        if Event.objects.filter(reverses=event).exists():
            raise Refusal("That has already been undone.")
        if event.subject and event.changes:
            ledger = kinds.LEDGERS[event.subject.kind](event.subject, by)
            for change in reversed(event.changes):
                ledger.undo(Change(**change))
            logged = {"note": reason, "audience": event.audience, "reverses": event}
            done.append(
                ledger.record("reversal", f"Undone: {event.text}", for_player=False, **logged)
            )
    return done
