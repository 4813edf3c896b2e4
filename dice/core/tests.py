"""A test: a pool, and a line for each thing that shaped it. Shown, priced, rolled and logged."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from dice.core import odds
from dice.core.outcomes import Outcome, judge
from dice.core.pools import Pool, Roll, roll
from dice.core.source import Dice


@dataclass(frozen=True)
class Line:
    amount: str  # "+4", "-1D", "re-roll 1s"
    source: str

    def __str__(self) -> str:
        return f"{self.amount} {self.source}".strip()


@dataclass(frozen=True)
class Test:
    __test__ = False  # The game's word; pytest should not collect it.

    name: str
    pool: Pool
    lines: tuple[Line, ...] = ()
    reminders: tuple[Line, ...] = ()  # What bears on it that only the Narrator can apply.
    free_degrees: int = 0
    doomed: str = ""  # Why it fails whatever the dice show.
    is_assured: bool = False  # A failure that Destiny has turned into one degree.

    @property
    def cannot_succeed(self) -> str:
        if self.is_assured:
            return ""
        return self.doomed or ("" if self.pool.kept else "Penalty dice leave no die to keep.")

    def failure(self, difficulty: int | None) -> Outcome:
        """Of a test that cannot succeed. With no die kept the result is 0, and may miss by much."""
        if self.pool.kept or difficulty is None:
            return Outcome(0)
        return Outcome(0, critical=judge(0, difficulty).critical)

    def plus(self, modifier: int, *lines: Line) -> "Test":
        pool = replace(self.pool, modifier=self.pool.modifier + modifier)
        return replace(self, pool=pool, lines=self.lines + lines)

    def chances(self, difficulty: int) -> Mapping[Outcome, Fraction]:
        if self.cannot_succeed:
            return {self.failure(difficulty): Fraction(1)}
        return odds.outcomes(self.pool, difficulty, self.free_degrees)

    def success(self, difficulty: int) -> Fraction:
        chances = self.chances(difficulty).items()
        return sum((chance for outcome, chance in chances if outcome.degrees), Fraction(0))

    def roll(self, dice: Dice, difficulty: int | None = None) -> "Result":
        return Result(self, roll(self.pool, dice), difficulty)


@dataclass(frozen=True)
class Result:
    test: Test
    roll: Roll
    difficulty: int | None  # None where only the total matters, as for initiative.

    @property
    def total(self) -> int:
        return self.roll.total

    @property
    def outcome(self) -> Outcome | None:
        if self.test.cannot_succeed:
            return self.test.failure(self.difficulty)
        if self.difficulty is None:
            return None
        if self.test.is_assured:
            return Outcome(1)
        return judge(self.total, self.difficulty).shifted(self.test.free_degrees)

    @property
    def degrees(self) -> int:
        return self.outcome.degrees if self.outcome else 0
