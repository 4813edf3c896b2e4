"""A bout, as one seat sees it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from uuid import UUID

from campaigns.models import Seat
from rules.sifrp.tourneys.joust.passes import SIDES, Pass, Run, Step, with_the_next
from rules.sifrp.tourneys.joust.verdicts import degrees_of
from rules.store import rulebook
from tourneys.bracket.services import version
from tourneys.joust import standing, telling
from tourneys.joust.acting import Acting
from tourneys.joust.events import Told
from tourneys.joust.open_bout import Riders
from tourneys.models import Bout, Contestant


@dataclass(frozen=True)
class Knight:
    contestant: Contestant
    pose: str  # Classes for the drawing.
    degrees: int
    health: tuple[int, int] | None  # What is left, and the whole.
    is_ready: bool

    @property
    def share(self) -> Fraction:
        return Fraction(*self.health) if self.health else Fraction(0)


@dataclass(frozen=True)
class Report:
    number: int
    start: UUID
    headline: str
    columns: list[list[Told]]


class BoutPage:
    def __init__(self, bout: Bout, seat: Seat) -> None:
        self.bout, self.seat, self.book = bout, seat, rulebook(seat.campaign)
        self.rows = list(bout.passes.all())
        self.passes = with_the_next([each.read() for each in self.rows])
        self.now, self.number = self.passes[-1], len(self.passes)
        self.seen = version(bout, self.number)
        self.is_live = bout.is_ready and bout.contest.is_under_way
        self.subjects = [each.entrant.subject for each in bout.contestants]
        self.reader = telling.Reader(self.subjects, seat)
        self.ridden = [each for each in self.passes if each.is_revealed]

    @cached_property
    def riders(self) -> Riders:
        return standing.riders_of(self.bout, self.book)

    @cached_property
    def knights(self) -> list[Knight]:
        last = self.ridden[-1] if self.ridden else Pass()
        degrees, found = degrees_of(self.ridden), []
        for side, contestant in enumerate(self.bout.contestants):
            rider = self.riders[side] if self.is_live and self.reader.sees_numbers(side) else None
            health = (rider.health_left, rider.own.health.value) if rider else None
            is_ready = self.is_live and bool(
                self.now.runs[side].choice and not self.now.is_revealed
            )
            found.append(Knight(contestant, _pose(last, side), degrees[side], health, is_ready))
        return found

    @property
    def has_met(self) -> bool:
        return bool(self.ridden and self.ridden[-1].has_met)

    @property
    def moment(self) -> str:
        """The drawing's id. A new one plays the charge again."""
        falls = "".join("f" if "falls" in each.pose else "s" for each in self.knights)
        return f"tilt-{len(self.ridden)}-{falls}" if self.has_met else "tilt"

    @cached_property
    def reports(self) -> list[Report]:
        """The latest first."""
        found = []
        for row, so_far in zip(self.rows, self.ridden, strict=False):
            lines = self.reader.lines(so_far)
            columns = [[each for each in lines if each.side == side] for side in SIDES]
            headline = telling.headline(so_far, self.subjects)
            found.append(Report(row.number, row.start_id, headline, columns))
        return found[::-1]

    @cached_property
    def acting(self) -> list[Acting]:
        if not (self.is_live and self.now.due):
            return []
        step, due = self.now.due
        # A stance can be changed until the foe has chosen.
        sides = [each for each in SIDES if step == Step.STANCE or each in due]
        mine = (each for each in sides if self.subjects[each].is_run_by(self.seat))
        found = [self._acting(step, each, each in due) for each in mine]
        return sorted(found, key=lambda each: each.is_folded)

    @property
    def awaited(self) -> list[str]:
        """Those who hold up the pass, other than this seat's own."""
        if not (self.is_live and self.now.due):
            return []
        step, due = self.now.due
        mine = {each.side for each in self.acting if not each.is_folded}
        return [
            self.subjects[side].name
            for side in due
            if side not in mine and not (step == Step.STANCE and self._chooses_alone(side))
        ]

    @property
    def is_on_foot(self) -> bool:
        return standing.is_on_foot(self.now)

    @property
    def fate(self) -> str:
        return self.ridden[-1].fate if self.ridden else ""

    @property
    def at_mercy(self) -> Contestant | None:
        victor = self.bout.victor
        if not (self.ridden and victor and victor.subject.is_run_by(self.seat)):
            return None
        is_over = self.bout.contest.tourney.has_ended
        return None if is_over else standing.at_mercy(self.bout, self.ridden[-1])

    @property
    def onward(self) -> Bout | None:
        """For the winner's player: the next bout, once it can be ridden."""
        victor = self.bout.victor
        is_mine = victor and victor.subject.player_id == self.seat.pk
        return self.bout.next_to_ride() if is_mine else None

    def _chooses_alone(self, side: int) -> bool:
        # A foe who has chosen already did so while the Narrator was choosing too.
        is_awaited = self.bout.contest.joust.narrator_chooses or self.now.runs[1 - side].choice
        return not (self.subjects[side].player_id or is_awaited)

    def _acting(self, step: Step, side: int, is_due: bool) -> Acting:
        is_own = not (self.seat.is_narrator and self.subjects[side].player_id)
        is_asked = is_own and is_due and not (step == Step.STANCE and self._chooses_alone(side))
        return Acting(
            self.riders,
            self.now,
            step,
            side,
            sees_foe=self.reader.sees_numbers(1 - side),
            is_folded=not is_asked,
            sees_choice=is_own and not self.seat.viewed_by,
            earlier=self.passes[-2].runs[side] if self.number > 1 else Run(),
        )


def _pose(last: Pass, side: int) -> str:
    run, theirs = last.runs[side], last.runs[1 - side]
    poses = {
        "broken": run.breaks_lance,
        "wide": not run.breaks_lance,
        "struck": bool(theirs.degrees) and not run.falls,
        "falls": run.falls,
        "felled": bool(run.impact and run.impact.fells_horse),
    }
    return " ".join(pose for pose, holds in poses.items() if holds and last.has_met)
