"""One twenty-sided die against a value. Modifiers change the value, never the die."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

from dice.core.source import Dice
from dice.core.tests import Line

SIDES = 20
FACES = range(1, SIDES + 1)


class Grade(StrEnum):
    CRITICAL = "Critical"
    SUCCESS = "Success"
    FAILURE = "Failure"
    FUMBLE = "Fumble"


class Verdict(StrEnum):
    """An opposed roll, as one side sees it."""

    WIN = "Wins"
    NARROW_WIN = "Wins over a partial success"
    TIE = "Tie"
    PARTIAL = "Loses, with a partial success"
    LOSS = "Loses"
    NEITHER = "Neither succeeds"


WINS = (Verdict.WIN, Verdict.NARROW_WIN)
SUCCESSES = (Grade.CRITICAL, Grade.SUCCESS)
Outcome = TypeVar("Outcome", Grade, Verdict)


@dataclass(frozen=True)
class D20:
    """A value, and a line for each thing that shaped it. Shown, priced, rolled and logged."""

    name: str
    value: int
    lines: tuple[Line, ...] = ()

    def plus(self, amount: int, source: str) -> "D20":
        if not amount:
            return self
        return D20(self.name, self.value + amount, (*self.lines, Line(f"{amount:+}", source)))

    def roll(self, dice: Dice) -> "Rolled":
        return Rolled(self, dice(SIDES))

    def chances(self) -> dict[Grade, Fraction]:
        return _shares(Grade, (Rolled(self, face).grade for face in FACES))

    def success(self) -> Fraction:
        """The chance of one, critical or not."""
        return Fraction(sum(Rolled(self, face).succeeds for face in FACES), SIDES)

    def chances_against(self, other: "D20") -> dict[Verdict, Fraction]:
        theirs = [Rolled(other, face) for face in FACES]
        return _shares(
            Verdict, (Rolled(self, face).against(each) for face in FACES for each in theirs)
        )


@dataclass(frozen=True)
class Rolled:
    test: D20
    face: int

    @property
    def excess(self) -> int:
        """What a value over 20 adds to the die."""
        return max(self.test.value - SIDES, 0)

    @property
    def grade(self) -> Grade:
        if self.face + self.excess >= SIDES and self.test.value >= SIDES:
            return Grade.CRITICAL
        if self.face == self.test.value:
            return Grade.CRITICAL
        if self.face < self.test.value:
            return Grade.SUCCESS
        return Grade.FUMBLE if self.face == SIDES else Grade.FAILURE

    @property
    def succeeds(self) -> bool:
        return self.grade in SUCCESSES

    @property
    def number(self) -> int:
        """What it counts as when opposed."""
        return SIDES if self.grade == Grade.CRITICAL else self.face + self.excess

    def against(self, other: "Rolled") -> Verdict:
        if not self.succeeds:
            return Verdict.LOSS if other.succeeds else Verdict.NEITHER
        if not other.succeeds:
            return Verdict.WIN
        if self.number == other.number:
            return Verdict.TIE
        return Verdict.NARROW_WIN if self.number > other.number else Verdict.PARTIAL


def _shares(kinds: type[Outcome], outcomes: Iterable[Outcome]) -> dict[Outcome, Fraction]:
    counts = Counter(outcomes)
    return {each: Fraction(counts[each], counts.total()) for each in kinds}
