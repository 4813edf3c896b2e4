"""Weddings, births and the rest of a family's news."""

from collections.abc import Iterator

from campaigns.models import Event
from campaigns.payloads import Payload
from families import events
from journal.sessions.draft.played import Line, Played, with_note
from knights.family_events import FamilyNews

WEIGHTS: dict[type[Payload], int] = {
    events.Wedding: 3,
    events.Birth: 2,
    events.FamilySecretRevealed: 2,
    FamilyNews: 1,
    events.Legitimized: 1,
    events.MarriageEnded: 1,
    events.WardTaken: 0,
    events.WardshipEnded: 0,
}


def news(played: Played) -> Iterator[Line]:
    for event in played.events(*WEIGHTS, names_only=True):
        yield Line(_told(event), weight=WEIGHTS[type(event.payload)])


def deaths(played: Played) -> Iterator[Line]:
    """Of those who have no sheet in play."""
    return (Line(_told(each)) for each in played.events(events.Death, names_only=True))


def _told(event: Event) -> str:
    """A note may tell of a Known sheet's numbers."""
    return with_note(event) if not event.subject or event.subject.is_open else event.text
