"""A subject's events, read as a book of account."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.forms.log import TopicForm
from campaigns.models import Event, Seat, Subject
from campaigns.payloads import ChangeLine
from campaigns.views.log import PAGE, cursor

Topics = Mapping[str, tuple[str, tuple[str, ...]]]  # Each with its name, and its numbers.
Written = Mapping[str, Callable[[int], str]]  # For numbers, such as coin, not shown as counted.


@dataclass(frozen=True)
class Line:
    what: str
    difference: str
    before: str = ""  # Neither is given for a thing gained or lost.
    after: str = ""


def entries(
    request: HttpRequest, seat: Seat, subject: Subject, topics: Topics, written: Written
) -> dict[str, Any]:
    """For campaigns/entries.html. Newest first."""
    events = Event.objects.seen_by(seat).filter(subject=subject).exclude(changes=[])
    if topic := valid(TopicForm, request, among=topics)["only"]:
        touches = (Q(changes__contains=[{"key": number}]) for number in topics[topic][1])
        events = events.filter(Q(*touches, _connector=Q.OR))
    if before := cursor(request, seat):
        events = events.filter(number__lt=before)
    found = list(events.to_show()[: PAGE + 1])
    return {
        "topics": {slug: name for slug, (name, _) in topics.items()},
        "topic": topic,
        "entries": [
            (event, [_line(each, written) for each in event.change_lines]) for event in found[:PAGE]
        ],
        "older_than": found[PAGE - 1] if len(found) > PAGE else None,
        "is_older": bool(before),
    }


def _line(change: ChangeLine, written: Written) -> Line:
    what, before, after = change.what, change.before, change.after
    if write := written.get(change.key):
        return Line(what, change.shown, write(before), write(after))
    if change.shown:
        return Line(what, change.shown)
    return Line(what, f"{after - before:+,}", f"{before:,}", f"{after:,}")
