"""A house's past, read from the log: its events, and its resources month by month."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Subquery
from django.db.models.functions import Coalesce

from campaigns.events import Answered, Asked, Consented, RollCalled
from campaigns.models import Event, Seat
from campaigns.models.events import EventQuerySet
from campaigns.models.seats import month_name
from houses.events import HouseFounded, MonthsSkipped, ProjectsAdvanced
from houses.models import House
from rules.sifrp.houses.estate import Estate

# What comes of asking, calling for a roll or building on has an event of its own.
UNTOLD = [each.kind for each in (Asked, Answered, Consented, RollCalled, ProjectsAdvanced)]
PAGE = 15
WIDTH, HEIGHT = 300, 40
LEAST_SPAN = 6  # So that a single point does not look like a cliff.


@dataclass(frozen=True)
class Trace:
    name: str
    scores: Sequence[int]
    points: str

    @property
    def low(self) -> int:
        return min(self.scores)

    @property
    def high(self) -> int:
        return max(self.scores)


@dataclass(frozen=True)
class Chart:
    since: str
    until: str
    traces: Sequence[Trace]


def since_founding(house: House, seat: Seat) -> EventQuerySet:
    founded = Subquery(house.events.filter(kind=HouseFounded.kind).values("number")[:1])
    return Event.objects.seen_by(seat).filter(subject=house, number__gte=Coalesce(founded, 0))


def chronicle(house: House, seat: Seat, page: str | None) -> dict[str, Any]:
    """What happened. What was undone is left to the log."""
    events = since_founding(house, seat).in_force().exclude(kind__in=UNTOLD)
    history_page = Paginator(events, PAGE).get_page(page)
    dated = [{"date": month_name(_month_of(each)), "event": each} for each in history_page]
    return {"history_page": history_page, "dated": dated}


def chart(house: House, estate: Estate, seat: Seat) -> Chart | None:
    """Each resource on a line of its own, all to one scale. None until one has moved."""
    moves = _monthly_moves(house, seat)
    if not any(each[slug] for each in moves.values() for slug in estate.resources):
        return None
    first, last = min(moves), seat.campaign.month
    # A month's changes run from its start to the next one's.
    months = sorted({first, last + 1, *moves, *(month + 1 for month in moves)})
    series = {slug: _scores(slug, now, months, moves) for slug, now in estate.resources.items()}
    span = max(LEAST_SPAN, *(max(each) - min(each) for each in series.values()))
    traces = []
    for slug, scores in series.items():
        middle = (max(scores) + min(scores)) / 2
        points = " ".join(
            f"{WIDTH * (month - first) / (last + 1 - first):.1f},"
            f"{HEIGHT / 2 - HEIGHT * (score - middle) / span:.1f}"
            for month, score in zip(months, scores, strict=True)
        )
        traces.append(Trace(estate.book.resources[slug].name, scores, points))
    return Chart(month_name(first), month_name(last), traces)


def _monthly_moves(house: House, seat: Seat) -> dict[int, Counter[str]]:
    """What was undone is left out, along with its undoing."""
    events = since_founding(house, seat).in_force().exclude(changes=[])
    moves: dict[int, Counter[str]] = defaultdict(Counter)
    month = seat.campaign.month
    for event in events.only("kind", "month", "details", "changes"):
        for dated, moved in _steps(event):
            # Newest first. The calendar may have been set back, and time must not run backwards.
            month = min(month, dated)
            moves[month].update(moved)
    return dict(moves)


def _month_of(event: Event) -> int:
    """What several months bring is dated by the last of them."""
    match event.payload:
        case MonthsSkipped(months=months):
            return months[-1].month
        case ProjectsAdvanced(month=month):
            return month
    return event.month


def _steps(event: Event) -> Iterator[tuple[int, Mapping[str, int]]]:
    """What one event moved, and when, the latest first."""
    match event.payload:
        case MonthsSkipped(months=months):
            yield from ((each.month, each.moves) for each in reversed(months))
        case HouseFounded():
            yield event.month, {}
        case _:
            month = _month_of(event)
            yield from ((month, {e.key: e.after - e.before}) for e in event.change_lines)


def _scores(
    slug: str, now: int, months: Sequence[int], moves: Mapping[int, Counter[str]]
) -> list[int]:
    """At the start of each month, worked back from today, so that secret changes never show."""
    scores = []
    for month in reversed(months):
        now -= moves[month][slug] if month in moves else 0
        scores.append(now)
    return scores[::-1]
