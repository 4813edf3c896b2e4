"""Rewrites version 1's rolls, Destiny and income, and puts what they did into the ledger."""

from typing import Any

from django.db import migrations
from django.db.models import Q

from campaigns.migrations._version_1 import Log, rewriting

MENDED_BY_A_TEST = ("injuries", "wounds")
PLAN_KEYS = {"ticks": "roll_options", "is_veiled": "hides_number", "is_staged": "is_set_by_scene"}


def rewrite(log: Log) -> None:
    _join_actions(log)
    _link_payouts(log)
    characters = log.apps.get_model("characters", "Character").objects
    for character in characters.defer("entry").iterator():
        _Tracing(log, character).run()
        log.flush()
    own = Q(kind__in=("destiny", "income")) | Q(details__has_any_keys=["volley", "harmed_on"])
    for event in log.rewrite(log.events.filter(own, subject__kind="character")):
        _rewrite_details(event)


def _rolls(log: Log) -> Any:
    return log.events.filter(subject__kind="character", details__has_key="volley")


def _join_actions(log: Log) -> None:
    """The shots of a volley, and whatever changed them, are undone together."""
    first: dict[str, Any] = {}
    for volley, action in _rolls(log).order_by("number").values_list("details__volley", "action"):
        if first.setdefault(volley, action) != action:
            log.events.filter(action=action).update(action=first[volley])
            log.changes.filter(action=action).update(action=first[volley])


def _link_payouts(log: Log) -> None:
    """One that still waits goes with its roll."""
    for request in log.apps.get_model("campaigns", "Request").objects.filter(kind="payout"):
        request.event = roll = log.events.get(pk=request.key)
        request.save(update_fields=["event"])
        if request.answer != "waiting":
            continue
        added = {"subject": str(roll.subject_id), "event": str(roll.pk), "kind": request.kind}
        about = {"outcome_of_id": roll.pk, "links": [added["subject"], added["event"]]}
        log.add(roll, "row", ("request", request.pk), "", None, added, **about)
        asked = log.events.filter(campaign=roll.campaign_id, number=roll.number + 1, kind="request")
        asked.update(action=roll.action, follows=roll, can_be_undone=True)


class _Tracing:
    """Works back from a sheet's states, uses and waits to the events that set them.

    Version 1 kept no record of a switch, nor of what time wiped. So an event gets a change only
    where the value is still as it left it, and an undo of any other leaves that value alone.
    """

    def __init__(self, log: Log, character: Any) -> None:
        self.log, self.character, self.row = log, character, ("character", character.pk)
        self.campaign = character.campaign
        # Each as it was just after the event that is being read.
        self.states, self.used = dict(character.states), dict(character.used)
        self.waits = dict(character.harmed_on)
        self.replaced: set[Any] = set()

    def run(self) -> None:
        events = self.log.events.filter(subject=self.character.pk, undone_by=None, undoes=None)
        for event in events.order_by("-number").iterator():
            self._waits(event)
            self._claims_cleared(event)
            self._uses(event)
            if "volley" in event.details:
                self.replaced.add(event.follows_id)
            # A changed roll's own lines have already taken back the earlier one's outcome.
            if "undo" in event.details and event.pk not in self.replaced:
                self._outcome(event)

    def _waits(self, event: Any) -> None:
        was, became = event.details.get("harmed_on", ({}, {}))
        gained = {each["key"] for each in event.changes if each["after"] > each["before"]}
        for harm in MENDED_BY_A_TEST:
            has_moved = was.get(harm) != became.get(harm)
            if (day := self.waits.get(harm)) is None or not (has_moved or harm in gained):
                continue
            self.waits[harm] = was.get(harm) if has_moved else day
            self.log.add(event, "wait", self.row, f"wait:{harm}", self.waits[harm], day)
            if day:
                self._rely_on(event, "day")

    def _claims_cleared(self, event: Any) -> None:
        for key in event.details.get("claimed", ()):
            if key not in self.used:
                self.used[key] = "month"
                self.log.add(event, "use", self.row, f"use:{key}", "month", None, resets=True)

    def _uses(self, event: Any) -> None:
        for key in sorted(self._named_by(event) & self.used.keys()):
            span = self.used.pop(key)
            self.log.add(event, "use", self.row, f"use:{key}", None, span)
            if span == "month":
                self._rely_on(event, "month")

    def _named_by(self, event: Any) -> set[str]:
        """All that it may have used up."""
        details = event.details
        if "volley" not in details:
            today = f"use:{self.campaign.day}:"  # A Steward's, on the house's roll.
            keys = (each["key"] for each in event.changes)
            return {key.removeprefix(today) for key in keys if key.startswith(today)}
        if details["applied"]:
            return {details["applied"][-1]}
        return set() if details["shot"] else {details["plan"]["test"], *details["plan"]["ticks"]}

    def _outcome(self, event: Any) -> None:
        undo, log = event.details["undo"], self.log
        own = log.changes.filter(
            campaign=event.campaign_id, number=event.number, row_id=str(self.character.pk)
        )
        for key in undo.get("numbers", ()):  # The outcome was entered last.
            log.changes.filter(pk__in=own.filter(key=key).order_by("-pk")[:1]).update(
                outcome_of=event
            )
        for key in undo["began"]:
            if count := self.states.pop(key, None):
                log.add(event, "state", self.row, f"situation:{key}", None, count, outcome_of=event)
        for key in undo["ended"]:
            if key not in self.states:
                self.states[key] = 1
                log.add(event, "state", self.row, f"situation:{key}", 1, None, outcome_of=event)

    def _rely_on(self, event: Any, key: str) -> None:
        calendar = ("calendar", self.campaign.pk)
        self.log.add(event, "reliance", calendar, key, None, None, subject_id=None)


def _rewrite_details(event: Any) -> None:
    old = event.details
    for key in ("harmed_on", "undo", "claimed"):
        old.pop(key, None)
    if "volley" not in old:
        return
    plan = {PLAN_KEYS.get(key, key): value for key, value in old["plan"].items()} | {"call": ""}
    event.kind, event.target_id, event.helper_id = "test", old["opponent"], old["healer"]
    event.details = {
        "roll": old["roll"],
        "plan": plan,
        "shot": old["shot"],
        "applied": old["applied"],
        "real_dice": old.get("real_dice", False),
        "is_changed": bool(event.follows_id),
    }


class Migration(migrations.Migration):
    dependencies = [("characters", "0005_changes_into_the_ledger")]

    operations = [rewriting(rewrite)]
