"""A line for each character who bought or gained something."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from campaigns.models import Subject
from campaigns.payloads import THING
from campaigns.words import some
from characters.events.gear import GearChanged, GearMade
from journal.sessions.draft.families import relative_gained
from journal.sessions.draft.played import Line, Played
from knights.events import BelongingsChanged


def gains(played: Played) -> Iterator[Line]:
    events = played.events(GearChanged, GearMade, BelongingsChanged)
    got: dict[Subject, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for event in events:
        if relative_gained(event) or not (event.subject and event.subject.player_id):
            continue
        is_paid = any(e.key == "coin" and e.after < e.before for e in event.change_lines)
        verb = "makes" if event.kind == GearMade.kind else "buys" if is_paid else "gains"
        for line in event.change_lines:
            if line.key == THING and line.after:
                got[event.subject][verb][line.what] += line.after
    for subject, ways in got.items():
        said = (f"{verb} {_counted(things)}" for verb, things in ways.items())
        yield Line(f"{subject} {', and '.join(said)}.")


def _counted(things: Counter[str]) -> str:
    return some([name + f" ×{count:,}" * (count > 1) for name, count in things.items()])
