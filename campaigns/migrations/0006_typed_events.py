"""Rewrites what all events of version 1 share. Each app above then rewrites its own kinds."""

from typing import Any
from uuid import uuid4

from django.db import migrations
from django.db.models import Q

from campaigns.migrations._version_1 import Log, as_lines, rewriting

# These were never undone with the rest of their action, and their rows are in no ledger.
LASTING = ("request", "answer", "consent", "draft", "archive", "reversal")
SEALED = ("approval", "house-founded")
ROLLS = ("roll", "consequence", "d20", "d20-consequence")
# These could be undone even if they listed no change.
STEPS = ("house-action", "house-fortune", "house-stretch", "season", "winter")


def rewrite(log: Log) -> None:
    log.apps.get_model("campaigns", "SearchText").objects.all().delete()
    _fill_call_answers(log)
    _add_months(log)
    undoable = _undoable_actions(log)
    stretches = set(log.events.filter(kind="house-stretch").values_list("action", flat=True))
    for event in log.rewrite(log.events.all()):
        if event.kind in LASTING:
            event.action = uuid4()
        event.can_be_undone = event.action in undoable
        if arms := event.details.pop("arms", None):
            event.emblem = {"arms": arms}
        for roll in (event.details.get("roll"), *(event.details.get("rolls") or ())):
            _rewrite_roll(roll or {})
        _rewrite_kind(event, is_stretch=event.action in stretches)
        if not event.subject_id or event.kind == "undo":
            event.changes = as_lines(event.changes)


def _undoable_actions(log: Log) -> set[Any]:
    material = Q(subject__isnull=False) & ~Q(changes=[])
    material |= Q(kind__in=ROLLS + STEPS) | Q(kind="time", details__span="month")
    sealed = Q(kind__in=SEALED) | Q(kind="time", details__span__in=["scene", "day", "date"])
    own = log.events.exclude(kind__in=LASTING).values_list("action", flat=True)
    return set(own.filter(material)) - set(own.filter(sealed))


def _rewrite_roll(roll: dict[str, Any]) -> None:
    for old, new in (("riders", "effects"), ("told", "consequences")):
        if old in roll:
            roll[new] = roll.pop(old)
    if blow := roll.get("blow"):
        roll["blow"] = {"text": blow["text"], "lines": blow["lines"]}


def _rewrite_kind(event: Any, *, is_stretch: bool) -> None:
    details = event.details
    if event.undoes_id:
        event.kind, event.topic, event.details = "undo", "mistakes", {}
        event.can_be_undone = False
    elif event.kind == "time" and details["span"] == "month":
        was, months = details["was"], details["months"]
        event.kind = "month"
        event.details = {"first": was["month"], "months": months, "day": details["day"]}
        event.details["is_stretch"] = is_stretch or months > 1
    elif event.kind == "time":
        event.kind, event.details = "date" if details["span"] == "date" else "time", {}
    elif event.kind == "standing":
        event.kind = "leaving"
    elif event.kind == "archive" and not event.subject_id:
        event.kind = "setting"
    elif event.kind == "archive" and event.text.endswith(" is restored from the archive."):
        event.kind = "restore"
    elif event.kind in ROLLS:
        event.topic = "rolls"


def _add_months(log: Log) -> None:
    """Each ending takes with it the days, and any new date, that came before the next one."""
    for campaign in log.apps.get_model("campaigns", "Campaign").objects.all():
        endings = log.events.filter(campaign=campaign, kind="time", details__span="month")
        after = {"month": campaign.month, "day": campaign.day}
        for ending in endings.filter(undone_by=None).order_by("-number"):
            before = ending.details["was"]
            for key in after:
                log.add(ending, "state", ("calendar", campaign.pk), key, before[key], after[key])
            after = before


def _fill_call_answers(log: Log) -> None:
    answers = log.apps.get_model("campaigns", "CallAnswer").objects
    for call in log.apps.get_model("campaigns", "Call").objects.all():
        rolls = log.events.filter(details__has_key="call", details__call=str(call.pk))
        for subject in call.subjects.all():
            answer = answers.create(call=call, subject=subject)
            for roll in rolls.filter(subject=subject, undone_by=None).order_by("number"):
                before, row = answer.roll_id and str(answer.roll_id), ("call-answer", answer.pk)
                log.add(roll, "state", row, "roll", before, str(roll.pk))
                answer.roll = roll
            answer.save()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_ledger")]

    operations = [rewriting(rewrite)]
