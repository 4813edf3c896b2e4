"""Rewrites version 1's awards, made gear, and requests for gear or gifts."""

from typing import Any
from uuid import uuid4

from django.db import migrations

from campaigns.migrations._version_1 import Log, rewriting

MAKING = r" makes .+ for .+, in \d+ days?( each)?\.$"


def rewrite(log: Log) -> None:
    ours = log.events.filter(subject__kind="character")
    ours.filter(kind="consequence", text__regex=MAKING).update(kind="gear-made")
    _rename_refreshes(log, ours)
    _split_shares(log, ours.filter(kind__in=("award", "destiny-refresh")))
    _rewrite_requests(log.apps.get_model("campaigns", "Request").objects)


def _rename_refreshes(log: Log, ours: Any) -> None:
    refreshes = ours.filter(kind="destiny", text__regex=r" regains \d+ Destiny Points?\.$")
    for event in log.rewrite(refreshes):
        if any(e["key"] == "destiny_spent" and e["after"] < e["before"] for e in event.changes):
            event.kind, event.details = "destiny-refresh", {}


def _split_shares(log: Log, shares: Any) -> None:
    """Each becomes an action of its own, which a Cohort's share joins. A roll's pay is no share."""
    actions: dict[Any, Any] = {}
    for event in log.rewrite(shares):
        if action := actions.get(event.follows_id) if event.follows_id else uuid4():
            own = log.changes.filter(
                campaign=event.campaign_id, number=event.number, action=event.action
            )
            own.update(action=action)
            actions[event.pk] = action
            event.batch, event.action = event.action, action


def _rewrite_requests(requests: Any) -> None:
    for request in requests.filter(kind__in=("sale", "give-glory", "spend-influence")):
        details = request.details
        if request.kind == "sale":
            request.key = details.pop("row")
            details["quantity"], details["pennies"] = details.pop("count"), details.pop("at")
        else:
            request.key = details.pop("house")
        request.save(update_fields=["key", "details"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0006_typed_rolls")]

    operations = [rewriting(rewrite)]
