"""For the migrations that rewrite the events of version 1. Django skips this file, by its `_`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import migrations

BATCH = 1000
REWRITTEN = ("kind", "topic", "action", "batch", "can_be_undone", "details", "changes", "emblem")
LINKS = ("target", "helper", "follows")


class Log:
    """What a migration is given: the events, open to change, and the ledger."""

    def __init__(self, apps: Any) -> None:
        self.apps = apps
        self.events = apps.get_model("campaigns", "Event").objects
        self.changes = apps.get_model("campaigns", "Change").objects
        self.added: list[Any] = []

    def rewrite(self, events: Any) -> Iterator[Any]:
        """Oldest first. Each is saved as the caller leaves it, with `is_in_force` to go by."""
        keys = list(events.order_by("campaign", "number").values_list("pk", flat=True))
        for start in range(0, len(keys), BATCH):
            batch = self.events.filter(pk__in=keys[start : start + BATCH])
            undone = set(self.events.filter(undoes__in=batch).values_list("undoes", flat=True))
            for event in batch.select_related("subject").order_by("campaign", "number"):
                event.is_in_force = event.pk not in undone and not event.undoes_id
                yield event
                event.save(update_fields=[*REWRITTEN, *LINKS])
            self.flush()

    def add(
        self,
        event: Any,
        change_type: str,
        row: tuple[str, object],
        key: str,
        before: Any,
        after: Any,
        **more: Any,
    ) -> None:
        """A change of this event's action, after those already added for the event."""
        fields = {
            "campaign_id": event.campaign_id,
            "action": event.action,
            "number": event.number,
            "subject_id": event.subject_id,
            "resets": change_type == "wait",
        }
        value = {"type": change_type, "key": key, "before": before, "after": after}
        self.added.append(
            self.changes.model(**fields | more, **value, row_kind=row[0], row_id=str(row[1]))
        )

    def flush(self) -> None:
        self.changes.bulk_create(self.added, batch_size=BATCH)
        self.added = []


def rewriting(rewrite: Callable[[Log], None]) -> migrations.RunPython:
    """It must be a migration's only kind of operation: a table with pending checks cannot be altered."""

    def run(apps: Any, schema_editor: Any) -> None:
        with _unprotected(schema_editor):
            rewrite(log := Log(apps))
            log.flush()

    return migrations.RunPython(run)


def as_lines(changes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What the log showed of them, without what only the old undo read."""
    lines = [
        {name: each[name] for name in ("what", "before", "after", "shown", "key")}
        for each in changes
    ]
    return [
        each | {"before": 0, "after": 0, "key": ""} if each["key"] == "fields" else each
        for each in lines
    ]


@contextmanager
def _unprotected(schema_editor: Any) -> Iterator[None]:
    schema_editor.execute("ALTER TABLE campaigns_event DISABLE TRIGGER USER")
    yield
    schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    schema_editor.execute("ALTER TABLE campaigns_event ENABLE TRIGGER USER")
    schema_editor.execute("SET CONSTRAINTS ALL DEFERRED")
