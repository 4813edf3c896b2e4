"""Rewrites the `changes` of version 1's character events into the ledger."""

from django.db import migrations

from campaigns.migrations._version_1 import Log, as_lines, rewriting


def rewrite(log: Log) -> None:
    for event in log.rewrite(log.events.filter(subject__kind="character").exclude(kind="undo")):
        event.changes = as_lines(event.changes)


class Migration(migrations.Migration):
    dependencies = [("characters", "0004_drop_rank_json"), ("campaigns", "0007_called_subjects")]

    operations = [rewriting(rewrite)]
