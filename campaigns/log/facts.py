"""An event in plain words. The exports and search read nothing else of it."""

from campaigns.models import Audience, Event
from campaigns.words import Fact

PERSON, ON_BEHALF_OF, ABOUT, SEEN_BY = "Person", "On behalf of", "About", "Seen by"
TEXT, NOTE, CHANGES = "What happened", "Note", "Changes"


def facts(event: Event) -> list[Fact]:
    """All that the page shows of it and never changes. Whoever may see the event may read all."""
    every = [
        Fact(PERSON, event.seat_name),
        Fact(ON_BEHALF_OF, event.on_behalf_of),
        Fact(ABOUT, event.subject_name),
        Fact(SEEN_BY, "" if event.audience == Audience.PUBLIC else event.audience.title()),
        Fact(TEXT, event.text),
        Fact("Scene", event.scene_name),
        *event.payload.facts(),
        Fact(NOTE, event.note),
        Fact(CHANGES, "; ".join(map(str, event.change_lines))),
    ]
    return [each for each in every if each.text]
