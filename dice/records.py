"""A roll as the log keeps it: everything needed to show it and check it, for ever."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from campaigns.payloads import Stored
from campaigns.words import Fact, counted
from dice.core.d20 import D20, SIDES, Grade, Rolled
from dice.core.outcomes import Outcome, named
from dice.core.plain import Thrown
from dice.core.pools import Die, Pool, Roll
from dice.core.tests import Line, Result, Test


class Dealt(Stored):
    """The damage or Influence of a hit."""

    text: str
    lines: tuple[Line, ...]


class RollRecord(Stored):
    """A test, or dice that are added up. `templates/dice/roll.html` draws it."""

    name: str
    notation: str = ""
    dice: tuple[Die, ...] = ()
    modifier: int = 0
    total: int | None = None  # Left out where it would betray a hidden character's ranks.
    against: str = ""
    target: str = ""
    outcome: str = ""
    degrees: int = 0
    is_good: bool = False  # For an outcome that has no degrees.
    why: str = ""  # It could not succeed.
    lines: tuple[Line, ...] = ()
    reminders: tuple[Line, ...] = ()
    blow: Dealt | None = None
    effects: tuple[Line, ...] = ()
    consequences: tuple[str, ...] = ()

    # The rest of a test, so that it can be changed afterwards.
    pool: Pool | None = None
    difficulty: int | None = None
    free_degrees: int = 0
    doomed: str = ""
    is_assured: bool = False

    @classmethod
    def of_test(cls, result: Result) -> Self:
        test, outcome = result.test, result.outcome
        is_by_no_margin = test.cannot_succeed and outcome == Outcome(0)
        return cls(
            name=test.name,
            notation=str(test.pool),
            dice=result.roll.dice,
            modifier=test.pool.modifier if test.pool.kept else 0,
            total=result.total,
            against="" if result.difficulty is None else named(result.difficulty),
            outcome="Failure" if is_by_no_margin else str(outcome or ""),
            degrees=result.degrees,
            why=test.cannot_succeed,
            lines=test.lines,
            reminders=test.reminders,
            pool=test.pool,
            difficulty=result.difficulty,
            free_degrees=test.free_degrees,
            doomed=test.doomed,
            is_assured=test.is_assured,
        )

    @classmethod
    def of_throw(cls, name: str, thrown: Thrown, outcome: str = "") -> Self:
        notation, total = thrown.notation, thrown.total
        return cls(name=name, notation=notation, dice=thrown.dice, total=total, outcome=outcome)

    def but(self, **fields: Any) -> Self:
        return self.model_validate(dict(self) | fields)

    def to_result(self) -> Result:
        """A test exactly as it was rolled."""
        assert self.pool
        rest = self.lines, self.reminders, self.free_degrees, self.doomed, self.is_assured
        return Result(
            Test(self.name, self.pool, *rest), Roll(self.pool, self.dice), self.difficulty
        )

    @property
    def sentence(self) -> str:
        """`Fighting (Axes): 14 against Challenging (9). Great success.`"""
        against = f" against {self.against}" if self.against else ""
        outcome = f" {self.outcome}." if self.outcome else ""
        joint = ", rolled" if ":" in self.name else ":"
        return f"{self.name}{joint} {self.total}{against}.{outcome}"

    def facts(self) -> Iterator[Fact]:
        yield Fact("Roll", self.name)
        yield Fact("Dice", self.notation)
        if self.total is not None:
            yield from _fallen(self.dice, self.modifier, self.total)
        if self.against:
            yield Fact("Target", self.target)
            yield Fact("Against", self.against)
        if self.against or self.outcome:
            degrees = counted(self.degrees, "degree") if self.degrees else ""
            yield Fact("Outcome", ", ".join(filter(None, (self.outcome, degrees, self.why))))
        if len(self.lines) > 1:
            yield Fact("Made up of", _lines(self.lines))
        if self.blow:
            yield Fact("Deals", self.blow.text)
            yield Fact("Made up of", _lines(self.blow.lines))
        yield from (Fact("Effect", _lines([line])) for line in self.effects)
        yield from (Fact("Effect", text) for text in self.consequences)
        yield from (Fact("Reminder", _lines([line])) for line in self.reminders)

    def in_brief(self) -> Fact:
        """As a line of `templates/dice/throws.html`."""
        parts = filter(None, (_faces(self.dice), self.outcome))
        return Fact("Roll", f"{f'{self.name} {self.notation}'.strip()}: {' → '.join(parts)}")


class D20Record(Stored):
    name: str
    value: int | str  # Empty, as are the dice, where it would betray a private modifier.
    lines: tuple[Line, ...]
    dice: tuple[Die, ...]
    modifier: int
    total: int
    outcome: str
    succeeds: bool

    @classmethod
    def of(cls, rolled: Rolled) -> Self:
        return cls(
            name=rolled.test.name,
            value=rolled.test.value,
            lines=rolled.test.lines,
            dice=(Die(rolled.face, sides=SIDES),),
            modifier=rolled.excess,
            total=rolled.face + rolled.excess,
            outcome=rolled.grade.value,
            succeeds=rolled.succeeds,
        )

    def to_rolled(self) -> Rolled:
        return Rolled(D20(self.name, int(self.value), self.lines), self.dice[0].face)

    @property
    def counts_as(self) -> int:
        """A critical counts as 20, whatever the die showed."""
        return SIDES if self.outcome == Grade.CRITICAL else self.total

    def facts(self, label: str) -> Iterator[Fact]:
        yield Fact(label, f"{self.name} {self.value}".strip())
        if self.dice:
            yield from _fallen(self.dice, self.modifier, self.counts_as)
        yield Fact("Outcome", self.outcome)
        if len(self.lines) > 1:
            yield Fact("Made up of", _lines(self.lines))


def face_in_words(die: Die) -> str:
    again = f", re-rolled from {die.first}" if die.first else ""
    return f"{die.face}{again}{'' if die.kept else ', dropped'}"


def _fallen(dice: Iterable[Die], modifier: int, total: int) -> Iterator[Fact]:
    yield Fact("Faces", _faces(dice))
    if modifier:
        yield Fact("Modifier", f"{modifier:+}")
    yield Fact("Total", str(total))


def _faces(dice: Iterable[Die]) -> str:
    """`6, 5 (re-rolled from 1), 2 (dropped)`."""
    parts = (face_in_words(die).partition(", ") for die in dice)
    return ", ".join(f"{face} ({fate})" if fate else face for face, _, fate in parts)


def _lines(lines: Iterable[Line]) -> str:
    return "; ".join(f"{line.amount} {line.source}".strip() for line in lines)
