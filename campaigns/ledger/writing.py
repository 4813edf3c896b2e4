"""Saving a row together with what changed in it. The caller holds the lock, and logs an event."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Model, QuerySet

from campaigns import actions
from campaigns.ledger.rows import FOLLOWERS, RowKind, kind_with, kinds_of, tell_deleting, tell_saved
from campaigns.models import Change, ChangeType, Event, Seat
from campaigns.models.queries import built_once, one_or_none


def save(row: Model, *columns: str, resets: bool = False, by: Seat) -> None:
    """Adds the row, or saves it: only `columns`, if any are given.

    `resets` is for values that are wiped whatever they were, as damage is when a scene ends.
    """
    stored = one_or_none(type(row)._default_manager.filter(pk=row.pk))
    row.save(update_fields=columns or None)
    if not stored:
        [kind] = kinds_of(row)
        _append([_change(kind, row, "", None, kind.read(row))], by)
        return
    before = {kind.name: kind.read(stored) for kind in kinds_of(row)}
    for column in columns:
        setattr(stored, column, getattr(row, column))
    changes = [
        change
        for kind in kinds_of(row)
        for change in _differences(kind, stored if columns else row, before[kind.name])
    ]
    _append(changes, by, resets=resets)


def add_all(rows: Sequence[Model], *, by: Seat) -> None:
    """Adds new rows of one table, in three queries."""
    if not rows:
        return
    [kind] = kinds_of(rows[0])
    kind.model._default_manager.bulk_create(rows)
    _append([_change(kind, row, "", None, kind.read(row)) for row in rows], by)


def save_all(
    rows: Sequence[Model], *, as_stored: Sequence[Model] = (), resets: bool = False, by: Seat
) -> None:
    """Saves whole rows of one table, which are stored already, in four queries.

    Copies of them `as_stored` spare one, for a caller that has only just read them.
    """
    if not rows:
        return
    model = type(rows[0])
    as_stored = as_stored or list(
        model._default_manager.filter(pk__in=[row.pk for row in rows]).order_by()
    )
    stored = {each.pk: each for each in as_stored}
    columns = [each.name for each in model._meta.concrete_fields if not each.primary_key]
    model._default_manager.bulk_create(
        rows, update_conflicts=True, unique_fields=["pk"], update_fields=columns
    )
    changes = [
        change
        for row in rows
        for kind in kinds_of(row)
        for change in _differences(kind, row, kind.read(stored[row.pk]))
    ]
    _append(changes, by, resets=resets)


def delete(row: Model, *, by: Seat) -> None:
    """Whatever points at the row must be deleted or changed first, through the ledger too."""
    [kind] = kinds_of(row)
    stored = type(row)._default_manager.get(pk=row.pk)
    _append([_change(kind, stored, "", kind.read(stored), None)], by)
    stored.delete()


def put(row: Model, key: str, value: Any, *, resets: bool = False, by: Seat) -> None:
    """Sets and saves one value, by its key. A reset or a wait counts even if nothing differs."""
    kind = kind_with(row, key)
    change = _change(kind, row, key, kind.get(row, key), value)
    if change.before != change.after or resets or change.type == ChangeType.WAIT:
        row.save(update_fields=kind.set(row, key, value))
        _append([change], by, resets=resets)


def relies_on(row: Model, *keys: str, by: Seat) -> None:
    """Undoing whatever gave these their values must undo this action too."""
    relies_on_all(((row, key) for key in keys), by=by)


def relies_on_all(values: Iterable[tuple[Model, str]], *, by: Seat) -> None:
    """Each is a row and a key."""
    reliances = [_change(kind_with(row, key), row, key, None, None) for row, key in values]
    for each in reliances:
        each.type = ChangeType.RELIANCE
    _append(reliances, by)


def _differences(kind: RowKind, row: Model, before: dict[str, Any]) -> Iterator[Change]:
    after = kind.read(row)
    for key in before | after:
        if before.get(key) != after.get(key):
            yield _change(kind, row, key, before.get(key), after.get(key))


def _change(kind: RowKind, row: Model, key: str, before: Any, after: Any) -> Change:
    return Change(
        subject_id=kind.subject(row),
        type=kind.value(key).type if key else ChangeType.ROW,
        row_kind=kind.name,
        row_id=str(row.pk),
        key=key,
        before=before,
        after=after,
        links=kind.links([(key, before), (key, after)] if key else (before or after).items()),
    )


@built_once
def _latest_number(campaign: UUID) -> QuerySet[Event, int]:
    return Event.objects.filter(campaign=campaign).values_list("number", flat=True)[:1]


def _append(changes: list[Change], by: Seat, *, resets: bool = False) -> None:
    if not changes:
        return
    action = actions.current()
    number = max(_latest_number(by.campaign_id), default=0) + 1
    for each in changes:
        each.campaign_id, each.number = by.campaign_id, number
        each.action, each.outcome_of_id = action.id, action.outcome_of
        each.resets = resets or each.type == ChangeType.WAIT
    Change.objects.bulk_create(changes)
    _tell_followers([each for each in changes if each.row_kind in FOLLOWERS], by)


def _tell_followers(changes: list[Change], by: Seat) -> None:
    states = defaultdict(list)
    for each in changes:
        if each.adds_row:
            tell_saved(*each.row, list(each.after or ()))
        elif each.removes_row:
            tell_deleting(*each.row)
        elif each.type == ChangeType.STATE:
            states[each.row].append(each.key)
    for (kind, pk), keys in states.items():
        tell_saved(kind, pk, keys)
        for follower in FOLLOWERS[kind]:
            follower.changed(UUID(pk), keys, by)
