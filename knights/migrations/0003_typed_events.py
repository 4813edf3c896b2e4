"""Moves the numbers of version 1's knights into rows, and its Pendragon events into the ledger."""

from collections import Counter
from typing import Any
from uuid import uuid4

from django.db import migrations
from django.db.models import Count, Q

from campaigns.migrations._version_1 import Log, as_lines, rewriting
from rules.migrations._keys import catalog_key

SUBJECT_COLUMNS = ("name", "state", "player_id", "is_hidden")
ROW_KINDS = {"knights.belonging": "belonging", "knights.wound": "knight-wound"}
CHANGE_TYPES = {"quantity": "number", "left": "number", "has_rerolled": "use"}
MONTHS_IN_A_YEAR, DAYS_IN_A_YEAR = 12, 360


def rewrite(log: Log) -> None:
    for campaign in log.apps.get_model("campaigns", "Campaign").objects.filter(game="pendragon"):
        Rewriter(log, campaign).run()


class Rewriter:
    def __init__(self, log: Log, campaign: Any) -> None:
        self.log, self.campaign = log, campaign
        self.knights = self.model("Knight").objects.filter(campaign=campaign)
        self.events = log.events.filter(campaign=campaign)
        self.in_force = self.events.filter(undone_by=None, undoes=None)
        self.bonus_spent, self.winter_steps = Counter[Any](), Counter[Any]()
        self.passions: dict[tuple[Any, str], Any] = {}
        self.added_in_play: set[Any] = set()
        self.keys: dict[tuple[str, str], str] = {}

    def model(self, name: str) -> Any:
        return self.log.apps.get_model("knights", name)

    def run(self) -> None:
        for knight in self.knights:
            self.make_rows(knight)
        self.dates = self.dates_of_turnings()
        self.still_archived = self.latest_archivings()
        # Or a scene that ended in melancholy would hold back the failed roll, and so its year.
        ended = self.in_force.filter(kind="passion").values("action")
        self.in_force.filter(action__in=ended).update(can_be_undone=True)
        shares = self.events.filter(kind="award").values("action").annotate(count=Count("pk"))
        shared = {each["action"] for each in shares.order_by() if each["count"] > 1}
        ours = Q(subject__kind="knight") | Q(kind="season")
        for event in self.log.rewrite(self.events.filter(ours).exclude(kind="undo")):
            if event.kind == "award" and event.action in shared:
                event.action, event.batch = uuid4(), event.action
            if event.is_in_force:
                self.add_changes(event)
            rewrite_payload(event)
            event.changes = as_lines(event.changes)
        for knight in self.knights:
            self.knights.filter(pk=knight.pk).update(
                checks=sorted(set(knight.checks)),
                bonus_spent=self.bonus_spent[knight.pk],
                winter_steps=self.winter_steps[knight.pk],
            )

    def key(self, kind: str, slug: str) -> str:
        if (kind, slug) not in self.keys:
            self.keys[kind, slug] = catalog_key(self.log.apps, self.campaign, kind, slug)
        return self.keys[kind, slug]

    def make_rows(self, knight: Any) -> None:
        for name in ("Attribute", "Trait", "Skill"):
            kind, model = f"{name.lower()}s", self.model(name)
            model.objects.bulk_create(
                model(knight=knight, entry_id=self.key(kind, slug), value=value)
                for slug, value in getattr(knight, kind).items()
            )
        entries = self.log.apps.get_model("rules", "CatalogEntry").objects
        usual = dict(entries.filter(campaign=None, kind="passions").values_list("name", "key"))
        for name, value in knight.passions.items():
            self.passions[knight.pk, name] = self.model("Passion").objects.create(
                knight=knight, name=name, entry_id=usual.get(name), value=value
            )

    def dates_of_turnings(self) -> dict[Any, tuple[dict[str, int], dict[str, int]]]:
        """Each takes with it any new date that was set before the next one."""
        dates, after = {}, {"month": self.campaign.month, "day": self.campaign.day}
        for each in self.in_force.filter(kind="season").exclude(follows=None).order_by("-number"):
            day = max(after["day"] - DAYS_IN_A_YEAR, 0)
            before = {"month": each.month - MONTHS_IN_A_YEAR, "day": day}
            dates[each.pk], after = (before, after), before
        return dates

    def latest_archivings(self) -> set[Any]:
        """Restoring reads these. An earlier archiving and its restoring cancel out."""
        archivings = self.in_force.filter(kind="archive", subject__state="archived")
        return set(dict(archivings.order_by("number").values_list("subject", "pk")).values())

    def add_changes(self, event: Any) -> None:
        knight = event.subject_id
        self.bonus_spent[knight] += event.details.get("bonus_spent", 0)
        if event.pk in self.still_archived:
            event.can_be_undone = True
        elif event.kind in ("approval", "archive", "restore"):
            return
        for change in event.changes:
            self.add_change(event, change)
        if event.kind == "winter":
            self.count(event, "state", "winter_steps", self.winter_steps)
            if event.details["step"] == "bonus":
                self.count(event, "number", "bonus_spent", self.bonus_spent)
        calendar = ("calendar", self.campaign.pk)
        if event.pk in self.dates:
            for pk, steps in self.winter_steps.items():
                self.log.add(
                    event, "state", ("knight", pk), "winter_steps", steps, 0, subject_id=pk
                )
            self.winter_steps.clear()
            before, after = self.dates[event.pk]
            for key in before:
                self.log.add(event, "state", calendar, key, before[key], after[key])
        elif event.kind == "season" or (event.changes and event.kind != "archive"):
            self.log.add(event, "reliance", calendar, "month", None, None, subject_id=None)

    def count(self, event: Any, change_type: str, key: str, counts: Counter[Any]) -> None:
        pk = event.subject_id
        self.log.add(event, change_type, ("knight", pk), key, counts[pk], counts[pk] + 1)
        counts[pk] += 1

    def add_change(self, event: Any, change: dict[str, Any]) -> None:
        key, before, after = change["key"], change["before"], change["after"]
        knight = ("knight", event.subject_id)
        if key.removeprefix("check:").startswith("passion:"):
            self.add_passion(event, change)
        if key == "row":
            self.add_row(event, change)
        elif key == "fields":
            row = change["row"]
            for column, value in row["after"].items():
                if row["before"][column] != value:
                    self.add_column(event, row, column)
        elif key.startswith("check:"):
            self.log.add(event, "state", knight, key, bool(before) or None, bool(after) or None)
        elif key != "ideal":
            self.log.add(event, "number", knight, key, before, after)

    def add_passion(self, event: Any, change: dict[str, Any]) -> None:
        """A new passion is a row, on which its later changes and checks rely."""
        if not (passion := self.passions.get((event.subject_id, change["what"]))):
            return
        row = ("passion", passion.pk)
        if passion.pk in self.added_in_play:
            self.log.add(event, "reliance", row, "value", None, None)
        elif event.kind == "passion":
            self.added_in_play.add(passion.pk)
            held = {"knight": str(passion.knight_id), "entry": passion.entry_id}
            links = sorted(filter(None, held.values()))
            held |= {"name": passion.name, "value": 0}
            self.log.add(event, "row", row, "", None, held, links=links)

    def add_row(self, event: Any, change: dict[str, Any]) -> None:
        row = (ROW_KINDS[change["row"]["model"]], change["row"]["pk"])
        held, links = change["row"]["fields"], [str(event.subject_id)]
        if change["after"]:
            self.log.add(event, "row", row, "", None, held, links=links)
        elif left := held.get("quantity", 1) - change["before"]:
            self.log.add(event, "number", row, "quantity", held["quantity"], left)
        else:
            self.log.add(event, "row", row, "", held, None, links=links)

    def add_column(self, event: Any, changed: dict[str, Any], column: str) -> None:
        before, after = changed["before"][column], changed["after"][column]
        kind = "subject" if column in SUBJECT_COLUMNS else "knight"
        row = (ROW_KINDS.get(changed["model"], kind), changed["pk"])
        if column == "checks":
            for key in sorted(set(before) - set(after)):
                self.log.add(event, "state", row, f"check:{key}", True, None)
            return
        # The end of a scene wipes inspiration, and a new game meeting the Romantic's re-roll.
        resets = event.kind == "passion" and column != "affliction" and not after
        key = column.removesuffix("_id")
        self.log.add(
            event, CHANGE_TYPES.get(column, "state"), row, key, before, after, resets=resets
        )


def rewrite_payload(event: Any) -> None:
    details = event.details
    details.pop("bonus_spent", None)
    if event.kind == "season":
        event.kind = "year-turned" if event.follows_id else "winter-opened"
    elif event.kind in ("d20", "d20-consequence"):
        event.kind = "d20"
        details.pop("call", None)
        details["hides_number"] = details.pop("is_veiled", False)
        details["verdict"] = details["verdict"] or ""
    elif event.kind == "failed-task":
        event.topic = "harm"


class Migration(migrations.Migration):
    dependencies = [("knights", "0002_number_rows")]

    operations = [rewriting(rewrite)]
