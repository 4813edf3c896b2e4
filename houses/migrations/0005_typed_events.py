"""Rewrites the houses' events and requests of version 1, and enters their turns in the ledger."""

from typing import Any

from django.db import migrations

from campaigns.migrations._version_1 import Log, as_lines, rewriting
from houses.migrations._old_changes import OldChanges, add_row, add_state

CALL = "The Narrator calls for the Fortunes of "


def rewrite(log: Log) -> None:
    events, changes = log.events.filter(subject__kind="house"), OldChanges(log)
    _join_changed_rolls(log, events)
    for turn in log.apps.get_model("houses", "Turn").objects.all():
        _add_turn(log, turn)
    for action in log.apps.get_model("houses", "TurnAction").objects.all():
        event = _undone_with(log, action.event)
        values = {"house": str(action.house_id), "month": action.month}
        add_row(log, event, ("house-action", action.pk), values | {"event": str(action.event_id)})
        _rely_on_the_month(log, event)
    for event in log.rewrite(events):
        if event.is_in_force:
            changes.add(event)
        _rewrite_kind(event)
        event.changes = as_lines(event.changes)
    _rewrite_requests(log)


def _join_changed_rolls(log: Log, events: Any) -> None:
    """A changed roll is now one action with the roll that it replaces."""
    changed = events.filter(kind="consequence", follows__isnull=False, details__has_key="riders")
    for roll in changed.order_by("number"):
        first = log.events.get(pk=roll.follows_id).action
        log.events.filter(action=roll.action).update(action=first)
        log.changes.filter(action=roll.action).update(action=first)


def _add_turn(log: Log, turn: Any) -> None:
    steps = [
        (each, {key: str(each.pk)}) for key in ("roll", "fortune") if (each := getattr(turn, key))
    ]
    values = {"house": str(turn.house_id), "month": turn.month}
    values |= dict.fromkeys(("called_with", "roll", "fortune"))
    if turn.called_with is not None:
        calls = log.events.filter(subject=turn.house_id, kind="call", text__startswith=CALL)
        calls = calls.filter(number__lt=steps[0][0].number) if steps else calls
        if call := calls.order_by("number").last():
            log.events.filter(action=call.action).update(can_be_undone=True)
            steps.insert(0, (call, {"called_with": turn.called_with}))
    row = "house-turn", turn.pk
    for place, (step, taken) in enumerate(steps):
        event = _undone_with(log, step)
        if place == 0:
            add_row(log, event, row, values | taken)
        else:
            [(key, value)] = taken.items()
            add_state(log, event, row, key, None, value)
        if step.kind != "house-stretch":
            _rely_on_the_month(log, event)


def _undone_with(log: Log, step: Any) -> Any:
    """A step that was undone after its month stayed in the turn, until the month was undone."""
    if not log.events.filter(undoes=step).exists():
        return step
    endings = log.events.filter(campaign=step.campaign_id, kind="month", undone_by=None)
    return endings.filter(number__gt=step.number).order_by("number").first() or step


def _rely_on_the_month(log: Log, event: Any) -> None:
    log.add(
        event, "reliance", ("calendar", event.campaign_id), "month", None, None, subject_id=None
    )


def _rewrite_kind(event: Any) -> None:
    details, month = event.details, event.details.pop("month", event.month)
    if event.kind == "building":
        details["month"] = month
    elif event.kind == "house" and event.follows_id:
        event.kind, details["month"] = "building-finished", month
    elif event.kind == "house" and event.text.endswith((" from the players.", " is revealed.")):
        event.kind = "house" if event.changes else "house-visibility"
    elif event.kind == "consequence":
        _rewrite_roll(event)


def _rewrite_roll(event: Any) -> None:
    details = event.details
    event.kind, event.topic = "fortune-roll", "rolls"
    details["fortune"] = details["roll"].pop("fortune")
    if making := details.pop("making", None):
        event.helper_id = making["steward"]
        details |= {"spent": making["spent"], "applied": making["applied"]}
    if "riders" in details:
        details["modifiers"], details["is_changed"] = details.pop("riders"), bool(event.follows_id)
    else:  # The secret half of a hidden Steward's roll. The open half is rewritten already.
        openly = type(event).objects.get(pk=event.follows_id).details
        details |= {key: openly[key] for key in ("offer", "modifiers", "is_changed")}


def _rewrite_requests(log: Log) -> None:
    for request in log.apps.get_model("campaigns", "Request").objects.filter(kind="house-action"):
        details = request.details
        action = details.pop("details") | {"kind": details["action"]}
        if "deed" in action:
            action["what"] = action.pop("deed")
        details["action"] = action
        request.save(update_fields=["details"])


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0007_called_subjects"), ("houses", "0004_drop_old_columns")]

    operations = [rewriting(rewrite)]
