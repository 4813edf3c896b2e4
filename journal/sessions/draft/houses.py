"""House Fortunes, house actions and successions."""

import re
from collections.abc import Iterator

from campaigns.models import Event
from campaigns.payloads import Payload
from characters.events.household import Succeeded
from characters.models import Character
from houses.events import (
    ActionTaken,
    FortuneSettled,
    HoldingChanged,
    HouseFounded,
    MonthsSkipped,
    ProjectsFinished,
)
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
            text = _without_hidden_members(event) if event.kind == Succeeded.kind else event.text
            yield Line(with_note(event, text), weight=weight + bool(event.note))
        elif event.follows_id:  # It was rolled.
            yield Line(f"{with_note(event)} {_moves(event)}", weight=weight + bool(event.note))
        else:
            yield Line(event.text)


def _without_hidden_members(succession: Event) -> str:
    members = Character.objects.filter(house=succession.subject_id).only("name", "visibility")
    hidden = {each.name for each in members if not each.is_known}
    # The longest first, so that Guard 2 is not taken for Guard.
    names = sorted({str(succession.subject), *(e.name for e in members)}, key=len, reverse=True)

    def written(found: re.Match[str]) -> str:
        if found[0] not in hidden:
            return found[0]
        return "Someone" if found.string[: found.start()][-2:] in ("", ". ") else "someone"

    return re.sub(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", written, succession.text)


def _moves(event: Event) -> str:
    moves = ", ".join(f"{e.what} {e.after - e.before:+}" for e in event.change_lines if not e.shown)
    return moves and f"({moves})"
