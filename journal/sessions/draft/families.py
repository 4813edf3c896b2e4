"""Weddings, births and the rest of a family's news."""

import re
from collections.abc import Iterator

from campaigns.models import Event
from campaigns.payloads import THING, Payload
from families import events
from families.models import Person
from journal.sessions.draft.played import Line, Played, with_note
from knights.events import BelongingsChanged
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
# Spouses and children were once belongings. Only the log's sentence still says which.
ADDED_TO_A_SHEET = re.compile(r"\((spouse|child)\)( to the sheet)?\.$")


def news(played: Played) -> Iterator[Line]:
    yield from _from_before_the_tree(played)
    for event in played.events(*WEIGHTS, names_only=True):
        yield Line(_told(event), weight=WEIGHTS[type(event.payload)])


def deaths(played: Played) -> Iterator[Line]:
    """Of those who have no sheet in play, and have not been brought back or removed."""
    died = played.events(events.Death, names_only=True)
    latest = {each.payload_as(events.Death).people[0]: each for each in died}
    dead = set(Person.objects.filter(pk__in=latest, is_dead=True).values_list("pk", flat=True))
    return (Line(_told(event)) for pk, event in latest.items() if pk in dead)


def relative_gained(event: Event) -> tuple[str, str] | None:
    """`spouse` or `child`, and the name, if the event added one as a belonging."""
    names = [each.what for each in event.change_lines if each.key == THING and each.after]
    found = event.kind == BelongingsChanged.kind and ADDED_TO_A_SHEET.search(event.text)
    return (found[1], names[0]) if found and names else None


def _from_before_the_tree(played: Played) -> Iterator[Line]:
    """A session may have been open since before an upgrade."""
    gained = {e: found for e in played.events(BelongingsChanged) if (found := relative_gained(e))}
    added = {
        action: row["id"] for action, row in played.rows_added("family-member", gained).items()
    }
    people = Person.objects.filter(pk__in=added.values(), is_hidden=True)
    hidden = {str(pk) for pk in people.values_list("pk", flat=True)}
    for event, (kind, name) in gained.items():
        if added.get(event.action) in hidden:
            continue
        if kind == "spouse":
            yield Line(f"{event.subject} marries {name}.", weight=WEIGHTS[events.Wedding])
        else:
            yield Line(f"{event.subject} has a child, {name}.", weight=WEIGHTS[events.Birth])


def _told(event: Event) -> str:
    """A note may tell of a Known sheet's numbers."""
    return with_note(event) if not event.subject or event.subject.is_open else event.text
