"""A pass in words, for the page and the log, with only what the reader may know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigns.models import Seat, Subject
from campaigns.words import counted, listed
from dice.core.tests import Result
from dice.records import RollRecord
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys.joust.meeting import FIRST_DAMAGING_DEGREE
from rules.sifrp.tourneys.joust.passes import SIDES, Aim, Pass, Run, Why
from rules.sifrp.tourneys.joust.verdicts import degrees_of
from tourneys.joust.events import Told

NO_WINNER = {
    Why.ON_FOOT: "Both riders have fallen again, so they fight on foot.",
    Why.UNDECIDED: "The passes have not decided it. The Narrator names the winner.",
}


@dataclass(frozen=True)
class Reader:
    """Without a seat, it is the whole table."""

    riders: Sequence[Subject]
    seat: Seat | None = None
    knows_all: bool = False

    def sees_numbers(self, side: int) -> bool:
        return self.riders[side].is_open or self.knows_aim(side)

    def knows_aim(self, side: int) -> bool:
        return self.knows_all or bool(self.seat and self.riders[side].is_run_by(self.seat))

    def lines(self, so_far: Pass) -> list[Told]:
        """Nothing, until both have chosen a stance."""
        parts = (self._stance, self._lance, self._saddle, self._harm, self._afterwards)
        return [
            line
            for part in (parts if so_far.is_revealed else ())
            for side in SIDES
            for line in part(side, so_far.runs[side])
        ]

    def _stance(self, side: int, run: Run) -> Iterator[Told]:
        yield self._told(side, f"chooses {run.choice and run.choice.name}")
        if run.cheats and self.knows_aim(side):
            yield self._told(side, f"cheats, and aims at the {run.aim}")

    def _lance(self, side: int, run: Run) -> Iterator[Told]:
        if not run.lance:
            return
        degrees = counted(run.degrees, "degree")
        if not run.degrees:
            text = "misses, and breaks a lance on the shield" if run.breaks_lance else "misses"
        elif run.cheats or run.degrees >= FIRST_DAMAGING_DEGREE:
            text = f"strikes the {Aim.HORSE if run.aim == Aim.HORSE else Aim.RIDER}: {degrees}"
        else:
            text = f"strikes the shield: {degrees}"
        line = self._told(side, text, run.lance.result, "good" if run.degrees else "")
        if line.roll and not self.sees_numbers(1 - side):
            roll = line.roll.but(against="a hidden number", difficulty=None)
            line = line.model_copy(update={"roll": roll})
        yield line

    def _saddle(self, side: int, run: Run) -> Iterator[Told]:
        if run.impact and run.impact.fells_horse:
            yield self._told(side, "goes down with the horse", tone="bad")
        elif run.ride and run.falls:
            yield self._told(side, "is unhorsed", run.ride.result, "bad")
        elif run.ride:
            yield self._told(side, "stays in the saddle", run.ride.result, "good")

    def _harm(self, side: int, run: Run) -> Iterator[Told]:
        if run.taken and self.sees_numbers(side):
            yield self._told(side, f"takes {harm_in_words(run)}")
        elif run.impact and run.impact.is_deadly and run.impact.hit and self.knows_aim(1 - side):
            yield self._told(side, "is hurt by the lance")
        if run.is_defeated:
            text = "takes a killing blow" if run.is_slain else "is knocked out"
            yield self._told(side, text, tone="bad")

    def _afterwards(self, side: int, run: Run) -> Iterator[Told]:
        if run.is_caught:
            yield self._told(side, "is caught cheating", run.onlookers, "bad")
        elif run.onlookers and self.knows_aim(side):
            yield self._told(side, "is not caught", run.onlookers)
        if run.breath and self.sees_numbers(side):
            text = f"catches their breath, and regains {run.regained} Health"
            yield self._told(side, text, run.breath.result)

    def _told(self, side: int, text: str, result: Result | None = None, tone: str = "") -> Told:
        is_shown = result and self.sees_numbers(side)
        roll = RollRecord.of_test(result).but(reminders=()) if result and is_shown else None
        return Told(side=side, who=self.riders[side].name, text=text, roll=roll, tone=tone)


def harm_in_words(run: Run) -> str:
    names = {"injuries": ("injury", "injuries"), "wounds": ("wound",), "damage": ("damage",) * 2}
    taken = run.taken or {}
    if run.is_defeated and set(taken) == {"damage"}:  # The sheet took only what was left.
        return f"{run.damage} damage, and has no Health left"
    return listed(counted(taken[key], *words) for key, words in names.items() if key in taken)


def headline(so_far: Pass, riders: Sequence[Subject]) -> str:
    """Of a pass that has not been won."""
    fallen = [riders[side] for side in SIDES if so_far.runs[side].falls]
    if so_far.verdict and so_far.verdict.winner is None:
        return NO_WINNER[so_far.verdict.why]
    if unsure := [riders[side] for side in SIDES if so_far.runs[side].may_change]:
        return f"{listed(unsure)} may still change the roll."
    if not so_far.has_met:
        return f"{listed(riders)} lower their lances."
    if fallen:
        return f"{listed(fallen)} {'both fall' if so_far.both_fall else 'is falling'}."
    if reeling := [riders[side] for side in SIDES if so_far.runs[side].must_ride]:
        return f"{listed(reeling)} must roll to stay in the saddle."
    return f"{listed(riders)} both stay in the saddle."


def victory(passes: Sequence[Pass], riders: Sequence[Subject], book: Rulebook) -> str:
    last = passes[-1]
    assert last.verdict
    side = last.verdict.winner
    assert side is not None
    winner, loser, degrees = riders[side], riders[1 - side], degrees_of(passes)
    sentences = [
        {
            Why.UNHORSED: f"{winner} unhorses {loser} on pass {len(passes)}.",
            Why.DEFEATED: f"{winner} defeats {loser} on pass {len(passes)}.",
            Why.CAUGHT: f"{loser} is caught cheating, and forfeits to {winner}.",
            Why.DEGREES: (
                f"{winner} beats {loser} by {counted(degrees[side], 'degree')} "
                f"to {degrees[1 - side]}."
            ),
        }[last.verdict.why]
    ]
    death = next(each for each in book.defeats.values() if each.is_fatal)
    sentences += [f"{riders[each]} {death.summary}." for each in SIDES if last.runs[each].is_slain]
    return " ".join(sentences)
