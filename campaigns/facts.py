"""An event in plain words. The exports and search read nothing else of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.models import Audience, Event
from campaigns.words import Fact

PERSON, ON_BEHALF_OF, ABOUT, SEEN_BY = "Person", "On behalf of", "About", "Seen by"
TEXT, NOTE, CHANGES = "What happened", "Note", "Changes"


@dataclass(frozen=True)
class EventKind:
    template: str = ""  # Drawn under the event's sentence.
    changes_pages: bool = True  # Whether open pages must look again.
    # What the template draws, in words, for search and the exports. Never what it veils.
    facts: Callable[[Event], Iterable[Fact]] = lambda event: ()


EVENTS: dict[str, EventKind] = {"note": EventKind(changes_pages=False)}


def facts(event: Event) -> list[Fact]:
    """All that the page shows of it and never changes. Whoever may see the event may read all."""
    kind = EVENTS.get(event.kind, EventKind())
    changes = (
        f"{each['what']} {each['shown'] or '{before} → {after}'.format(**each)}"
        for each in event.changes
    )
    every = [
        Fact(PERSON, event.seat_name),
        Fact(ON_BEHALF_OF, event.on_behalf_of),
        Fact(ABOUT, event.subject_name),
        Fact(SEEN_BY, "" if event.audience == Audience.PUBLIC else event.audience.title()),
        Fact(TEXT, event.text),
        Fact("Rolled with", "Real dice" if event.details.get("real_dice") else ""),
        *kind.facts(event),
        Fact(NOTE, event.note),
        Fact(CHANGES, "; ".join(changes)),
    ]
    return [each for each in every if each.text]
