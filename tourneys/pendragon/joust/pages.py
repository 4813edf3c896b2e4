"""The joust's part of its event's page, and a bout's page."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Event, Seat
from rules.pendragon.jousts import bouts
from rules.pendragon.jousts.catalog import JOUST
from rules.pendragon.jousts.passes import Way
from rules.store import pendragon
from tourneys.bracket.picture import picture_of
from tourneys.bracket.services import version
from tourneys.models import Bout, Contest, Contestant
from tourneys.pendragon.acting import Acting, acting_in, told
from tourneys.pendragon.joust import standing
from tourneys.pendragon.riders import Rider, riders


def context(request: HttpRequest, seat: Seat, contest: Contest) -> dict[str, Any]:
    ready = standing.under_way(contest) if contest.is_under_way else []
    return {
        "bracket": picture_of(contest, seat, request.GET.get("round")),
        "bouts_now": sorted(standing.calls(ready, seat), key=lambda pair: not pair[1]),
        "together": standing.next_together(ready) if seat.is_narrator else [],
    }


def bout(request: HttpRequest, seat: Seat, found: Bout) -> HttpResponse:
    prefetch_related_objects([found], "meetings")
    shown = {"bout": found, "contest": found.contest, "page": BoutPage(found, seat)}
    return render(request, "tourneys/pendragon/bout.html", shown)


@dataclass(frozen=True)
class Shown:
    """One of the two, under the picture."""

    contestant: Contestant
    pose: str
    lances: int
    hit_points: tuple[int, int] | None  # Left, and in all.
    is_ready: bool

    @property
    def share(self) -> Fraction:
        left, total = self.hit_points or (0, 1)
        return Fraction(max(left, 0), max(total, 1))


@dataclass(frozen=True)
class Report:
    title: str
    headline: str
    events: list[Event]


class BoutPage:
    def __init__(self, bout: Bout, seat: Seat) -> None:
        self.bout, self.seat, self.book = bout, seat, pendragon(seat.campaign)
        self.rules = self.book.contests[JOUST]
        self.so_far = standing.so_far(bout)
        self.way = bouts.next_way(self.so_far, self.book)
        self.is_live = bout.is_ready and bout.contest.is_under_way
        self.is_friendly = standing.is_friendly(bout)
        self.passes = [each for each in self.so_far if each.way == Way.PASS]
        self.has_met = bool(self.passes)
        self.is_on_foot = self.way == Way.ON_FOOT

    @cached_property
    def pair(self) -> list[Rider]:
        every = riders(self.bout.contestants, self.seat.campaign)
        return [every[each] for each in self.bout.contestants]

    @property
    def title(self) -> str:
        return "on foot" if self.is_on_foot else f"pass {len(self.so_far) + 1}"

    @property
    def seen(self) -> str:
        return version(self.bout, len(self.so_far) + 1)

    @property
    def moment(self) -> str:
        """An id that changes with each pass, so that the picture plays it."""
        return f"pass-{len(self.passes)}"

    @property
    def knights(self) -> list[Shown]:
        ready = standing.in_hand(self.bout).ready if self.is_live else {}
        return [
            Shown(
                each.contestant,
                self._pose(side),
                bouts.lances_left(self.so_far, side, self.book),
                (each.fighter.hit_points, each.fighter.derived.hit_points)
                if self.is_live and each.is_seen_by(self.seat)
                else None,
                str(side) in ready,
            )
            for side, each in enumerate(self.pair)
        ]

    @cached_property
    def unfit(self) -> list[str]:
        return [
            why if each.is_seen_by(self.seat) else f"{each} cannot ride."
            for each in self.pair
            if self.is_live and (why := each.why_not(self.way))
        ]

    @property
    def may_claim(self) -> bool:
        unfit = [each for each in self.pair if each.why_not(self.way)]
        return self.seat.is_narrator or bool(self.own and standing.may_claim(unfit))

    @cached_property
    def acting(self) -> Acting | None:
        if not self.is_live or self.unfit:
            return None
        return acting_in(standing.in_hand(self.bout), self.way, self.pair, self.seat)

    @property
    def awaited(self) -> list[Rider]:
        if not self.is_live or self.unfit:
            return []
        waited_for = (self.pair[side] for side in standing.in_hand(self.bout).awaited)
        return [each for each in waited_for if each.knight.player_id != self.seat.pk]

    @cached_property
    def own(self) -> list[tuple[int, Rider]]:
        """A player's, by side."""
        return [(n, e) for n, e in enumerate(self.pair) if e.knight.player_id == self.seat.pk]

    @cached_property
    def reports(self) -> list[Report]:
        """The latest first."""
        names, found = [str(each) for each in self.pair], []
        for meeting, events in told(self.bout.meetings.all(), self.seat).items():
            *earlier, last = meeting.read()
            title = "On foot" if last.way == Way.ON_FOOT else f"Pass {meeting.number}"
            title = "To the end" if earlier else title
            found.append(Report(title, bouts.headline(last, names), events))
        return found[::-1]

    def _pose(self, side: int) -> str:
        if not self.passes:
            return ""
        own, other = self.passes[-1].runs[:: -1 if side else 1]
        lance = "broken" if own.breaks_lance else "wide"
        return f"{lance} falls" if own.falls else f"{lance} struck" if other.breaks_lance else lance
