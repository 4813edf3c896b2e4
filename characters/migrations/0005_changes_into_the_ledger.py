"""Rewrites the `changes` of version 1's character events into the ledger."""

from typing import Any

from django.db import migrations

from campaigns.migrations._version_1 import Log, as_lines, rewriting
from characters.migrations._catalog import Catalog
from characters.migrations._old_changes import NewChange, WalkBack


def rewrite(log: Log) -> None:
    catalog = Catalog(log.apps)
    for campaign in catalog.campaigns.values():
        _rewrite_campaign(log, campaign, catalog)


def _rewrite_campaign(log: Log, campaign: Any, catalog: Catalog) -> None:
    ours = log.events.filter(campaign=campaign)
    events = ours.filter(subject__kind="character").exclude(kind="undo")
    made = _changes(events, WalkBack(log.apps, campaign, catalog))
    time = set(ours.filter(kind__in=("time", "month")).values_list("action", flat=True))
    rolled = log.apps.get_model("characters", "CreationRoll").objects
    for_creation = set(rolled.filter(character__campaign=campaign).values_list("event", flat=True))
    for event in log.rewrite(events):
        resets = event.kind == "harm" and event.action in time
        for each in made.get(event.pk, ()):
            log.add(event, *each, links=each.links, resets=resets)
        if event.pk in for_creation:
            event.kind, event.can_be_undone = "creation-roll", False
        event.changes = as_lines(event.changes)


def _changes(events: Any, walk: WalkBack) -> dict[Any, list[NewChange]]:
    """Of the events in force. An archiving and its restoring would only hold up earlier undos."""
    found, restored = {}, set()
    latest_first = events.filter(undone_by=None).exclude(changes=[]).order_by("-number")
    for pk, who, kind, changes in latest_first.values_list("pk", "subject", "kind", "changes"):
        made = walk.past(str(who), changes)
        if kind == "restore":
            restored.add(who)
        elif kind != "archive" or who not in restored:
            found[pk] = made
    return found


class Migration(migrations.Migration):
    dependencies = [("characters", "0004_drop_rank_json"), ("campaigns", "0007_called_subjects")]

    operations = [rewriting(rewrite)]
