"""The only way that a subject changes in play, so that each change is logged and can be undone."""

import copy
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from django.apps import apps
from django.core import serializers
from django.core.exceptions import ValidationError
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import ForeignKey, Model, ProtectedError, Q, UniqueConstraint
from pydantic import ConfigDict

from campaigns import topics
from campaigns.actions import lock
from campaigns.models import Event, Seat, Subject
from campaigns.payloads import KINDS, ChangeLine, Payload
from campaigns.problems import Problem, Refusal
from campaigns.services.log import record as new_record
from campaigns.words import listed


@dataclass(frozen=True)
class Change:
    """A number before and after an event. These make up the ledgers."""

    what: str
    before: int
    after: int
    shown: str = ""  # The difference in words, where a plain number would not do, as for coin.
    key: str = ""  # What the subject's own app calls it.
    row: Mapping[str, Any] | None = None


class Old(Payload, kind="old"):
    model_config = ConfigDict(extra="allow")
    topic = topics.OTHER


def record(by, kind, text, *, changes=(), details=None, **more):
    lines = [
        ChangeLine(what=e.what, before=e.before, after=e.after, shown=e.shown, key=e.key)
        for e in changes
    ]
    if isinstance(kind, str):
        old = KINDS.get(kind) or type(Old)(kind, (Old,), {"__module__": __name__}, kind=kind)
        kind = (
            old(**details or {})
            if issubclass(old, Old)
            else Old(**details or {})
            if details
            else old()
        )
    return new_record(by, kind, text, lines=[*lines, *more.pop("lines", ())], **more)


S = TypeVar("S", bound=Subject)
LARGEST = 2_000_000_000  # What an ordinary column holds.


class BaseLedger(Generic[S]):
    """Gathers one action's changes to one subject, to be saved with the event that lists them."""

    NUMBERS: ClassVar[Mapping[str, str]]  # The subject's columns, with their names in the game.

    def __init__(self, subject: S, by: Seat) -> None:
        """The caller holds the lock, and has read the subject since taking it."""
        self.subject, self.by = subject, by
        self.changes: list[Change] = []

    @classmethod
    def in_play(cls, subject: S, by: Seat) -> Self:
        """Takes the lock. Refuses a subject that is not in play."""
        lock(by, subject)
        if not subject.in_play:
            raise Refusal(f"{subject} is not in play.")
        return cls(subject, by)

    def add(self, number: str, amount: int) -> None:
        """Refuses to go below zero."""
        name, before = self.NUMBERS[number], getattr(self.subject, number)
        if before + amount < 0:
            needs = self.written(number, -amount) or f"{-amount} {name}"
            has = self.written(number, before) or before
            raise Refusal(f"That needs {needs}, and {self.subject} has {has}.")
        shown = self.written(number, amount)
        if not shown and before + amount > LARGEST:
            raise Refusal(f"{name} cannot be that high.")
        setattr(self.subject, number, before + amount)
        sign = "+" * (amount > 0)
        self.changes.append(Change(name, before, before + amount, shown and sign + shown, number))

    def written(self, number: str, amount: int) -> str:
        """For a number, such as coin, that is not shown as it is counted."""
        return ""

    def move(self, source: str, target: str, amount: int = 1) -> None:
        self.add(source, -amount)
        self.add(target, amount)

    def gained(self, name: str, row: Model, quantity: int = 1) -> None:
        """Notes something that the subject has gained, once it is saved."""
        self.changes.append(
            Change(name, 0, quantity, _counted("gained", quantity), "row", _copy(row))
        )

    def lost(self, name: str, row: Model, quantity: int = 1) -> None:
        """Notes something that the subject loses, before it is deleted."""
        self.changes.append(
            Change(name, quantity, 0, _counted("gone", quantity), "row", _copy(row))
        )

    def alter(self, name: str, shown: str, row: Model, /, **fields: Any) -> None:
        """Sets and saves fields of the subject, or of something of its own: `house_id=…`."""
        before = _plain({field: getattr(row, field) for field in fields})
        if before == (after := _plain(fields)):
            return
        for field, value in fields.items():
            setattr(row, field, value)
        row.save()
        which = _plain({"model": row._meta.label_lower, "pk": row.pk})
        self.changes.append(
            Change(name, 0, 1, shown, "fields", which | {"before": before, "after": after})
        )

    def undo(self, change: Change) -> None:
        """Refuses if what the change left has since been used, lost or built on."""
        if change.key == "row":
            self._undo_row(change)
        elif change.key == "fields":
            self._undo_fields(change)
        else:
            self.add(change.key, change.before - change.after)

    def problems(self) -> list[Problem]:
        """The rules that the subject breaks as it stands, which an undoing must not add to."""
        return []

    def give_up_posts(self) -> None:
        """Gives up whatever only a subject in play can hold."""

    def fill_posts(self) -> None:
        """Once an undoing or an archiving is saved, brings into line what follows from it."""

    def record(self, kind: str, text: str, *, for_player: bool = True, **more: Any) -> Event:
        """`for_player` is False for what is the Narrator's own doing, such as an award."""
        self.subject.version += 1
        self.subject.save()
        changes, self.changes = self.changes, []
        return record(
            self.by,
            kind,
            text,
            subject=self.subject,
            for_player=for_player,
            changes=changes,
            **more,
        )

    def _undo_row(self, change: Change) -> None:
        kept: Any = next(serializers.deserialize("python", [change.row])).object
        row = type(kept).objects.filter(pk=kept.pk).first()
        returned = change.before - change.after
        held = (getattr(row, "quantity", 1) if row else 0) + returned
        if held < 0:
            raise Refusal(f"{self.subject} no longer has {change.what}.")
        if not row:
            _check_place(row := kept, change.what)
        if returned < 0:
            self.lost(change.what, row, -returned)
        if held:
            row.quantity = held  # Only piles have the column.
            row.save()
        else:
            try:
                row.delete()
            except ProtectedError as error:
                raise Refusal(
                    f"{listed(error.protected_objects)} depends on {change.what}."
                ) from None
        if returned > 0:
            self.gained(change.what, row, returned)

    def _undo_fields(self, change: Change) -> None:
        assert change.row
        model = apps.get_model(change.row["model"])
        row = model.objects.filter(pk=change.row["pk"]).first()
        if row and row == self.subject:
            row = self.subject
        after = change.row["after"]
        if not row or _plain({field: getattr(row, field) for field in after}) != after:
            raise Refusal(f"{change.what} has changed again since.")
        as_it_was = copy.copy(row)
        for field, value in change.row["before"].items():
            setattr(as_it_was, field, value)
        _check_place(as_it_was, change.what)
        self.alter(change.what, "as it was", row, **change.row["before"])


def _check_place(row: Any, what: str) -> None:
    """Refuses to put a row back where another now stands, or on something that is gone."""
    others = type(row).objects.exclude(pk=row.pk)
    rivals = []
    for field in row._meta.local_fields:
        if isinstance(field, ForeignKey) and (key := getattr(row, field.attname)):
            parent: Any = field.related_model
            if not parent.objects.filter(pk=key).exists():
                raise Refusal(f"{what} belonged to something that is gone.")
            if field.unique:
                rivals += others.filter(**{field.name: key})
    for rule in row._meta.constraints:
        if isinstance(rule, UniqueConstraint):
            try:
                rule.validate(type(row), row)  # type: ignore[attr-defined]
            except ValidationError:
                place = {name: row.serializable_value(name) for name in rule.fields}
                rivals += others.filter(rule.condition or Q(), **place)
    if rivals:
        raise Refusal(f"{rivals[0]} has since taken that place.")


def _counted(word: str, quantity: int) -> str:
    return word if quantity == 1 else f"×{quantity} {word}"


def _plain(values: Mapping[str, Any]) -> dict[str, Any]:
    """As they will read back from the log."""
    plain: dict[str, Any] = json.loads(json.dumps(values, cls=DjangoJSONEncoder))
    return plain


def _copy(row: Model) -> dict[str, Any]:
    return _plain(serializers.serialize("python", [row])[0])
