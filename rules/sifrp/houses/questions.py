"""The questions of a house's founding, each of which is rolled for or chosen."""

from dataclasses import dataclass, field
from typing import Any

from campaigns.problems import Refusal
from dice.core.plain import Sum, Thrown, throw
from dice.core.pools import Die
from dice.core.source import Dice
from rules.entries import EntryMap, row_for

NO_ROW = "own"  # Chosen in place of any row of a table.


@dataclass(frozen=True)
class Notes:
    """All that a founding keeps, by the key of each question. The rest is worked out from it."""

    faces: dict[str, list[int]] = field(default_factory=dict)
    chosen: dict[str, int | str] = field(default_factory=dict)
    picks: dict[str, list[str]] = field(default_factory=dict)  # The resources that dice go to.
    players: dict[str, str] = field(default_factory=dict)  # Whose each extra die is.
    stories: dict[str, str] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)  # Rolls that the Narrator let go.


@dataclass(frozen=True)
class Question:
    """Its dice outlast a change to what is asked, so that no change is a way to roll again."""

    notes: Notes
    key: str
    title: str
    dice: Sum
    table: EntryMap[Any] | None = None  # Without one, the answer is a number.
    no_row: str = ""  # What `NO_ROW` is called, where it is allowed.
    floor: int | None = None
    resource: str = ""  # Which the number goes to.
    is_change: bool = False

    @property
    def thrown(self) -> Thrown | None:
        faces = self.notes.faces.get(self.key, [])
        if len(faces) < self.dice.count:
            return None
        kept = iter(faces)
        return throw(self.dice, lambda sides: next(kept))

    @property
    def rolled(self) -> int | str | None:
        if not (thrown := self.thrown):
            return None
        return row_for(thrown.total, self.table).slug if self.table else self._held(thrown.total)

    @property
    def answer(self) -> int | str | None:
        return self.notes.chosen.get(self.key, self.rolled)

    @property
    def is_open(self) -> bool:
        return self.answer is None

    @property
    def is_chosen(self) -> bool:
        return self.answer != self.rolled

    @property
    def number(self) -> int:
        return int(self.answer or 0)

    @property
    def row(self) -> Any:
        return self.table.get(str(self.answer)) if self.table else None

    @property
    def least(self) -> int:
        return self._held(self.dice.totals[0])

    @property
    def most(self) -> int:
        return self._held(self.dice.totals[-1])

    @property
    def numbers(self) -> range:
        return range(self.least, self.most + 1)

    @property
    def faces(self) -> tuple[Die, ...]:
        return self.thrown.dice if self.thrown else ()

    @property
    def line(self) -> str:
        return f"{self.title}: {self.answer_in_words}"

    @property
    def answer_in_words(self) -> str:
        return self._worded(self.answer)

    @property
    def roll_in_words(self) -> str:
        return self._worded(self.rolled)

    def faces_after_rolling(self, dice: Dice) -> list[int]:
        """Only the dice that it lacks are rolled."""
        if self.thrown:
            raise Refusal(
                f"{self.title} has been rolled. Only the Narrator can allow another roll."
            )
        faces = self.notes.faces.get(self.key, [])
        return faces + [dice(6) for _ in range(self.dice.count - len(faces))]

    def check(self, answer: int | str) -> None:
        """What is chosen must be something that the dice could have given."""
        if self.table:
            if answer not in self.table and not (self.no_row and answer == NO_ROW):
                raise Refusal(f"{self.title}: that is not one of the choices.")
        elif not self.least <= int(answer) <= self.most:
            raise Refusal(f"{self.title} is {self.dice}: choose from {self.least} to {self.most}.")

    def _held(self, total: int) -> int:
        return total if self.floor is None else max(total, self.floor)

    def _worded(self, answer: int | str | None) -> str:
        if answer is None:
            return ""
        if self.table:
            return str(self.table.get(str(answer), self.no_row))
        return f"{answer:+}" if self.is_change else str(answer)
