"""House Fortunes, house actions and successions."""

from collections.abc import Iterator

from campaigns.models import Event
from campaigns.payloads import Payload
from characters.events.household import Succeeded
from houses.events import (
    ActionTaken,
    FortuneSettled,
    HoldingChanged,
    HouseFounded,
    MonthsSkipped,
    ProjectsFinished,
)
from journal.family_news import without_hidden_people
from journal.sessions.draft.played import Line, Played, with_note

WEIGHTS: dict[type[Payload], int] = {
    Succeeded: 4,
    HouseFounded: 3,
    ActionTaken: 2,
    FortuneSettled: 2,
    ProjectsFinished: 2,
    MonthsSkipped: 1,
    HoldingChanged: 0,
}


def affairs(played: Played) -> Iterator[Line]:
    for event in played.events(*WEIGHTS):
        # An heir's own lines repeat the house's, and a draft's holdings are no news.
        is_in_play = event.can_be_undone or event.kind == HouseFounded.kind
        if not (event.subject and event.subject.is_shared and is_in_play):
            continue
        weight = WEIGHTS[type(event.payload)]
        if event.kind != FortuneSettled.kind:
            text = (
                without_hidden_people(event)(event.text)
                if event.kind == Succeeded.kind
                else event.text
            )
            yield Line(with_note(event, text), weight=weight + bool(event.note))
        elif event.follows_id:  # It was rolled.
            yield Line(f"{with_note(event)} {_moves(event)}", weight=weight + bool(event.note))
        else:
            yield Line(event.text)


def _moves(event: Event) -> str:
    moves = ", ".join(f"{e.what} {e.after - e.before:+}" for e in event.change_lines if not e.shown)
    return moves and f"({moves})"
