"""The kinds of event that have rules of their own. The Narrator judges any other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.models import Seat
from tourneys.models import Bout, Contest


@dataclass(frozen=True)
class Due:
    """What a seat must do now, such as "Choose a stance", and where."""

    what: str
    where: Contest | Bout


@dataclass(frozen=True)
class ContestKind:
    """A kind's part of the event's page, at every stage. It holds the button that starts it."""

    template: str
    context: Callable[[HttpRequest, Seat, Contest], Mapping[str, Any]]
    # Of an event that is under way.
    due: Callable[[Contest, Seat], Due | None] = lambda contest, seat: None
    # Given the game's sheet: why its owner cannot enter, as a sentence.
    why_not: Callable[[Any], str] = lambda sheet: ""
    has_rounds: bool = False  # So an entrant can withdraw once it has started.
    bout_page: Callable[[HttpRequest, Seat, Bout], HttpResponse] | None = None
    # Tells apart two calls on a player that read the same.
    occasion: Callable[[Contest], str] = lambda contest: ""


JUDGED = ContestKind("tourneys/judged.html", lambda request, seat, contest: {})
KINDS: dict[str, ContestKind] = {}


def kind_of(contest: Contest) -> ContestKind:
    return KINDS.get(contest.kind, JUDGED)
