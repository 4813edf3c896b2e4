"""Changing one subject, and gathering the lines that its event will show."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from django.db.models import Model

from campaigns import ledger
from campaigns.actions import lock
from campaigns.ceilings import LARGEST_COUNT, LARGEST_SUM
from campaigns.ledger.rows import kind_with
from campaigns.models import Event, Seat, Subject
from campaigns.payloads import ChangeLine, Payload
from campaigns.problems import Problem, Refusal
from campaigns.services.log import record

S = TypeVar("S", bound=Subject)


class SubjectLedger(Generic[S]):
    """The subject's own columns may also be set directly: `record` saves them in the ledger."""

    NUMBERS: ClassVar[Mapping[str, str]]  # What the game calls each number, by key.

    def __init__(self, subject: S, by: Seat) -> None:
        """The caller holds the lock, and has read the subject since taking it."""
        self.subject, self.by = subject, by
        self.lines: list[ChangeLine] = []

    @classmethod
    def in_play(cls, subject: S, by: Seat) -> Self:
        """Takes the lock. Refuses a subject that is not in play."""
        lock(by, subject)
        if not subject.in_play:
            raise Refusal(f"{subject} is not in play.")
        return cls(subject, by)

    def add(self, number: str, amount: int) -> None:
        """Refuses to go below zero, or above what a file can hold."""
        kind, name = kind_with(self.subject, number), self.NUMBERS[number]
        before, written = kind.get(self.subject, number), kind.value(number).written
        if before + amount < 0:
            needs = written(-amount) if written else f"{-amount} {name}"
            has = written(before) if written else before
            raise Refusal(f"That needs {needs}, and {self.subject} has {has}.")
        if amount > 0 and before + amount > (LARGEST_SUM if written else LARGEST_COUNT):
            raise Refusal(f"{name} cannot be that high.")
        kind.set(self.subject, number, before + amount)
        self.lines.append(ChangeLine.of_number(name, number, before, before + amount, written))

    def move(self, source: str, target: str, amount: int = 1) -> None:
        self.add(source, -amount)
        self.add(target, amount)

    def put(self, name: str, key: str, value: int) -> None:
        """A number that has a row of its own, such as `rank:fighting`."""
        before = kind_with(self.subject, key).get(self.subject, key)
        ledger.put(self.subject, key, value, by=self.by)
        self.lines.append(ChangeLine.of_number(name, key, before, value))

    def gain(self, name: str, row: Model, quantity: int = 1) -> None:
        """Saves a new row, or a pile that has grown by `quantity`."""
        ledger.save(row, by=self.by)
        self.lines.append(ChangeLine.of_thing(name, quantity))

    def lose(self, name: str, row: Model, quantity: int = 1) -> None:
        """Deletes the row, or takes `quantity` from a larger pile."""
        if (left := getattr(row, "quantity", 1) - quantity) > 0:
            ledger.put(row, "quantity", left, by=self.by)
        else:
            ledger.delete(row, by=self.by)
        self.lines.append(ChangeLine.of_thing(name, -quantity))

    def alter(self, name: str, shown: str, row: Model, /, **columns: Any) -> None:
        """Sets and saves columns of the subject, or of something of its own: `house_id=…`."""
        if all(getattr(row, column) == value for column, value in columns.items()):
            return
        for column, value in columns.items():
            setattr(row, column, value)
        ledger.save(row, by=self.by)
        self.lines.append(ChangeLine(what=name, shown=shown))

    def problems(self) -> list[Problem]:
        """The rules that the subject breaks now. An undo must not add to them."""
        return []

    def give_up_posts(self) -> None:
        """Whatever only a subject in play can hold."""

    def fill_posts(self) -> None:
        """Once it is saved that the subject has left play, or returned."""

    def record(
        self,
        payload: Payload,
        text: str,
        *,
        for_player: bool = True,
        resets: bool = False,
        **more: Any,
    ) -> Event:
        """`for_player` is False for what is the Narrator's own doing, such as an award."""
        self.subject.version += 1
        ledger.save(self.subject, resets=resets, by=self.by)
        lines, self.lines = self.lines, []
        return record(
            self.by, payload, text, subject=self.subject, for_player=for_player, lines=lines, **more
        )
