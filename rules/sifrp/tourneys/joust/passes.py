"""A pass as far as it has gone, and what it needs next. The riders are sides 0 and 1."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from dice.core.tests import Result
from rules.sifrp.tourneys.joust.riders import Choice

SIDES = (0, 1)


class Step(StrEnum):
    STANCE = auto()
    LANCE = auto()
    CHANGE = auto()  # The lance's roll may yet be changed.
    IMPACT = auto()
    RIDE = auto()
    HARM = auto()
    ONLOOKERS = auto()
    VERDICT = auto()
    BREATH = auto()


class Aim(StrEnum):
    """All but the shield is cheating."""

    SHIELD = auto()
    RIDER = auto()
    HORSE = auto()


class Why(StrEnum):
    UNHORSED = auto()
    DEFEATED = auto()
    DEGREES = auto()
    CAUGHT = auto()
    ON_FOOT = auto()
    UNDECIDED = auto()


@dataclass(frozen=True)
class Verdict:
    why: Why
    winner: int | None = None  # With none, there are no more passes, and the Narrator names one.


@dataclass(frozen=True)
class Thrown:
    result: Result
    options: Mapping[str, int] = field(default_factory=dict)
    changes: tuple[str, ...] = ()  # The options that have changed it since the dice fell.
    is_real: bool = False


@dataclass(frozen=True)
class Impact:
    """What the foe's lance does to a rider."""

    hit: int = 0  # Damage, after armor.
    fall: int = 0  # More damage, if the rider falls.
    difficulty: int | None = None  # Of the Ride test, if there is one.
    to_horse: int = 0
    fells_horse: bool = False
    is_deadly: bool = False  # A cheat's: whom it defeats, it kills.


@dataclass(frozen=True)
class Run:
    """One rider's part in a pass."""

    choice: Choice | None = None
    aim: Aim = Aim.SHIELD
    by_hand: bool = False  # Each test waits for its roller.
    lance: Thrown | None = None
    may_change: bool = False
    impact: Impact | None = None
    ride: Thrown | None = None
    taken: Mapping[str, int] | None = None  # Damage, injuries and wounds.
    is_defeated: bool = False
    is_slain: bool = False
    is_hurt: bool = False
    onlookers: Result | None = None
    breath: Thrown | None = None
    regained: int = 0

    @property
    def degrees(self) -> int:
        return self.lance.result.degrees if self.lance else 0

    @property
    def cheats(self) -> bool:
        return self.aim != Aim.SHIELD

    @property
    def is_caught(self) -> bool:
        return bool(self.onlookers and self.onlookers.degrees)

    @property
    def breaks_lance(self) -> bool:
        """Only one that falls short by 5 or more touches nothing."""
        outcome = self.lance.result.outcome if self.lance else None
        return bool(outcome and not outcome.critical)

    @property
    def must_ride(self) -> bool:
        return bool(self.impact and self.impact.difficulty is not None and not self.ride)

    @property
    def falls(self) -> bool:
        fails = self.ride and not self.ride.result.degrees
        return bool(fails or (self.impact and self.impact.fells_horse))

    @property
    def damage(self) -> int:
        return self.impact.hit + self.impact.fall * self.falls if self.impact else 0


@dataclass(frozen=True)
class Pass:
    """It is stored as it stands, so a change of shape needs a migration."""

    runs: tuple[Run, Run] = (Run(), Run())
    is_judged: bool = False
    verdict: Verdict | None = None
    fate: str = ""  # What the victor chose for a defeated foe, in words.

    def but(self, side: int, **changes: Any) -> "Pass":
        first, second = (
            replace(run, **changes) if each == side else run for each, run in enumerate(self.runs)
        )
        return replace(self, runs=(first, second))

    @property
    def due(self) -> tuple[Step, list[int]] | None:
        """The next step, and the sides that have yet to take it. None once the pass is over."""
        if self.verdict:
            return None
        lacking: list[tuple[Step, Callable[[Run], bool]]] = [
            (Step.STANCE, lambda run: not run.choice),
            # Both strike at once, so nobody sees the foe's dice before paying for their own.
            (Step.LANCE, lambda run: run.by_hand and not run.lance),
            (Step.LANCE, lambda run: not run.lance),
            (Step.CHANGE, lambda run: run.may_change),
            (Step.IMPACT, lambda run: not run.impact),
            (Step.RIDE, lambda run: run.must_ride),
            (Step.HARM, lambda run: run.taken is None),
            (Step.ONLOOKERS, lambda run: run.cheats and not run.onlookers),
            (Step.VERDICT, lambda run: not self.is_judged),
            (Step.BREATH, lambda run: run.is_hurt and not run.breath),
        ]
        for step, lacks in lacking:
            if sides := [side for side in SIDES if lacks(self.runs[side])]:
                return step, sides
        return None

    @property
    def is_revealed(self) -> bool:
        return all(run.choice for run in self.runs)

    @property
    def has_met(self) -> bool:
        return all(run.impact for run in self.runs)

    @property
    def both_fall(self) -> bool:
        return all(run.falls for run in self.runs)


def with_the_next(passes: Sequence[Pass]) -> list[Pass]:
    """The last of these is the pass in hand: a new one, if the riders must ride again."""
    goes_on = not passes or not (passes[-1].due or passes[-1].verdict)
    return [*passes, Pass()] if goes_on else [*passes]
