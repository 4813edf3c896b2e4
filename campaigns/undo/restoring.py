"""Putting rows back as they were before some changes. The caller holds the lock."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db import IntegrityError
from django.db.models import F, Model, ProtectedError

from campaigns import actions
from campaigns.ledger.rows import FOLLOWERS, ROW_KINDS, RowKind, tell_deleting, tell_saved
from campaigns.models import Change, ChangeType, Subject
from campaigns.problems import Refusal

# By action, subject and key: each number of a subject's own, before and after it was put back.
Restored = dict[tuple[UUID, str, str], tuple[int, int]]


class CannotRestore(Refusal):
    """Something in the way of a change, which a later action may have put there."""

    def __init__(self, why: str, change: Change, left: int) -> None:
        super().__init__(why)
        self.change = change
        self.left = left  # How many changes were still to go.


def restore(changes: Iterable[Change]) -> Restored:
    """The caller rolls back after a refusal."""
    return _Restoring(sorted(changes, key=lambda each: each.place, reverse=True)).run()


class _Restoring:
    def __init__(self, latest_first: Sequence[Change]) -> None:
        self.changes, self.left = latest_first, len(latest_first)
        self.restored: Restored = {}
        # A number may dip too low on the way, until what spent it is put back too.
        self.short: Counter[tuple[str, str]] = Counter()

    def run(self) -> Restored:
        every = Change.objects.filter(pk__in=[each.pk for each in self.changes])
        every.update(undone_by=actions.current().id)
        subjects = {each.subject_id for each in self.changes}
        Subject.objects.filter(pk__in=subjects).update(version=F("version") + 1)
        made = (each for each in self.changes if each.type != ChangeType.RELIANCE)
        # A row's values go back together, since its constraints may tie one to another.
        for (name, pk, is_whole), group in groupby(made, lambda each: (*each.row, not each.key)):
            changes = list(group)
            try:
                if is_whole:
                    for each in changes:
                        self._restore_row(ROW_KINDS[name], each)
                else:
                    self._restore_values(ROW_KINDS[name], pk, changes)
            except ProtectedError:
                raise self._cannot("It added something that is now in use.", changes[0]) from None
            except IntegrityError:
                raise self._cannot(
                    "It removed something that has since been replaced.", changes[0]
                ) from None
            self.left -= len(changes)
        for each in self.changes:
            if self.short[each.row_id, each.key]:
                raise self._cannot("The points or coin that it gave have been spent.", each)
        for name, followers in FOLLOWERS.items():
            values = (e for e in self.changes if e.type in (ChangeType.STATE, ChangeType.NUMBER))
            if rows := {UUID(each.row_id) for each in values if each.row_kind == name}:
                for follower in followers:
                    follower.restored(rows)
        return self.restored

    def _restore_row(self, kind: RowKind, change: Change) -> None:
        if change.adds_row:
            added = self._find(kind, change)
            tell_deleting(*change.row)
            added.delete()
            return
        row = kind.model(pk=change.row_id)
        for key, value in (change.before or {}).items():
            self._set(kind, row, key, value, change)
        row.save(force_insert=True)
        tell_saved(*change.row, kind.values)

    def _restore_values(self, kind: RowKind, pk: str, changes: list[Change]) -> None:
        row, columns = None, list[str]()
        for change in changes:
            later = Change.objects.in_force().after(change)
            reset = later.filter(row_kind=kind.name, row_id=pk, key=change.key, resets=True).first()
            if reset:
                reset.before = self._earlier(kind, change, reset.before)
                reset.save(update_fields=["before"])
                continue
            row = row or self._find(kind, change)
            now = kind.get(row, change.key)
            earlier = self._earlier(kind, change, now)
            columns += self._set(kind, row, change.key, earlier, change)
            if change.type == ChangeType.NUMBER and str(change.subject_id) == pk:
                name = change.action, pk, change.key
                self.restored[name] = self.restored.get(name, [now])[0], earlier
        if row:
            row.save(update_fields=columns)
            tell_saved(kind.name, pk, [each.key for each in changes])

    def _earlier(self, kind: RowKind, change: Change, now: Any) -> Any:
        if change.type != ChangeType.NUMBER:
            if now != change.after:
                raise self._cannot("The same thing was changed again later.", change)
            return change.before
        name, least = (change.row_id, change.key), kind.value(change.key).least
        earlier = now - change.difference - self.short[name]
        self.short[name] = 0 if least is None else max(least - earlier, 0)
        return earlier + self.short[name]

    def _set(self, kind: RowKind, row: Model, key: str, value: Any, change: Change) -> list[str]:
        # PostgreSQL would find a missing row only on commit, too late for a message.
        target = kind.target(key)
        if target and value and not target._default_manager.filter(pk=value).exists():
            raise self._cannot("Something that it would bring back has been deleted.", change)
        return kind.set(row, key, value)

    def _find(self, kind: RowKind, change: Change) -> Model:
        if not (row := kind.find(change.row_id)):
            raise self._cannot("It changed something that has since been removed.", change)
        return row

    def _cannot(self, why: str, change: Change) -> CannotRestore:
        return CannotRestore(why, change, self.left)
