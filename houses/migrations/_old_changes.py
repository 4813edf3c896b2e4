"""What version 1 listed in a house's events, as changes in the ledger."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from campaigns.migrations._version_1 import Log
from houses.migrations._ids import type_id, unit_id

Row = tuple[str, str]
Values = dict[str, Any]

LINKS = ("house", "entry", "former", "domain", "holding", "unit", "training", "character")
LINKS_TO_EVENTS = ("roll", "fortune", "event")
OF_A_SUBJECT = ("name", "state", "is_hidden")
AS_THEY_WERE = ("house", "domain", "name", "choice", "disposition", "months", "months_done")


def links(values: Iterable[tuple[str, Any]]) -> list[str]:
    return sorted({str(each) for key, each in values if each and key in LINKS + LINKS_TO_EVENTS})


def add_state(log: Log, event: Any, row: Row, key: str, before: Any, after: Any) -> None:
    if before != after:
        log.add(event, "state", row, key, before, after, links=links([(key, before), (key, after)]))


def add_row(log: Log, event: Any, row: Row, values: Values, *, is_gained: bool = True) -> None:
    before, after = (None, values) if is_gained else (values, None)
    log.add(event, "row", row, "", before, after, links=links(values.items()))


class OldChanges:
    """To be given every event that is in force, oldest first."""

    def __init__(self, log: Log) -> None:
        self.log = log
        # An heir's tie used to outlive the holding. Now the holding's loss clears it.
        self.holding_of: dict[str, str | None] = {}  # By person.
        self.lost: set[str] = set()

    @cached_property
    def catalog(self) -> set[str]:
        entries = self.log.apps.get_model("rules", "CatalogEntry").objects
        return set(entries.filter(overrides=None).values_list("pk", flat=True))

    @cached_property
    def games(self) -> dict[Any, str]:
        campaigns = self.log.apps.get_model("campaigns", "Campaign").objects
        return dict(campaigns.values_list("pk", "game"))

    def add(self, event: Any) -> None:
        self.event = event
        for change in event.changes:
            old, is_gained = change["row"], change["after"] > change["before"]
            match change["key"], old and old["model"]:
                case "row", "houses.householding":
                    self._whole_holding(old["pk"], old["fields"], is_gained=is_gained)
                case "row", "houses.person":
                    values = self._person(old["fields"])
                    self.holding_of[old["pk"]] = values["holding"] if is_gained else None
                    add_row(self.log, event, ("person", old["pk"]), values, is_gained=is_gained)
                case "fields", "houses.householding":
                    self._holding_values(old["pk"], old["before"], old["after"])
                case "fields", "houses.person":
                    before, after = self._person(old["before"]), self._person(old["after"])
                    if "holding" in after:
                        self.holding_of[old["pk"]] = after["holding"]
                    self._states(("person", old["pk"]), before, after)
                case "fields", _:
                    for key, value in old["after"].items():
                        row = "subject" if key in OF_A_SUBJECT else "house", old["pk"]
                        add_state(self.log, event, row, key, old["before"][key], value)
                case key, None if key:
                    row = "house", event.subject_id
                    self.log.add(event, "number", row, key, change["before"], change["after"])

    def _whole_holding(self, pk: str, old: Values, *, is_gained: bool) -> None:
        values = self._holding(old) | {"begun_at": old["begun_at"]}
        invested = values.pop("invested")
        # Each is a row with its values, or a row with one key and its value.
        parts: list[tuple[Row, str, Values]] = [
            (("holding", pk), "", values),
            (("holding", pk), "invested", invested),
        ]
        if old["training"]:
            row, unit = ("unit", unit_id(pk)), self._unit(old) | {"holding": pk}
            ranks = unit.pop("ranks")
            parts += [(row, "", unit), (row, "ranks", ranks)]
            parts += [(each, "", held) for each, held in self._types(pk, old["types"])]
        if not is_gained:
            self._untie_heir(pk)
        for row, key, held in parts if is_gained else reversed(parts):
            if key:
                add_state(
                    self.log, self.event, row, key, *(({}, held) if is_gained else (held, {}))
                )
            else:
                add_row(self.log, self.event, row, held, is_gained=is_gained)

    def _holding_values(self, pk: str, before: Values, after: Values) -> None:
        self._states(("holding", pk), self._holding(before), self._holding(after))
        self._states(("unit", unit_id(pk)), self._unit(before), self._unit(after))
        if before.get("types") != after.get("types"):
            for old, is_gained in ((before, False), (after, True)):
                for row, values in self._types(pk, old["types"]):
                    add_row(self.log, self.event, row, values, is_gained=is_gained)

    def _untie_heir(self, holding: str) -> None:
        self.lost.add(holding)
        for person, held in self.holding_of.items():
            if held == holding:
                add_state(self.log, self.event, ("person", person), "holding", holding, None)

    def _states(self, row: Row, before: Values, after: Values) -> None:
        for key, value in after.items():
            add_state(self.log, self.event, row, key, before[key], value)

    def _holding(self, old: Values) -> Values:
        values = {key: old[key] for key in (*AS_THEY_WERE, "invested") if key in old}
        for key, column in (("entry", "slug"), ("former", "former")):
            if column in old:
                values[key] = self._key("holdings", old[column]) if old[column] else None
        return values

    def _unit(self, old: Values) -> Values:
        values = {key: old[key] for key in ("is_upgraded", "ranks") if key in old}
        if "training" in old:
            values["training"] = self._key("trainings", old["training"])
        return values

    def _types(self, holding: str, slugs: list[str]) -> Iterable[tuple[Row, Values]]:
        for position, slug in enumerate(slugs):
            entry = self._key("unit_types", slug)
            values = {"unit": unit_id(holding), "entry": entry, "position": position}
            yield ("unit-type", type_id(holding, position, slug)), values

    def _person(self, old: Values) -> Values:
        values = {key.removesuffix("_id"): value for key, value in old.items()}
        return values | {"holding": None} if values.get("holding") in self.lost else values

    def _key(self, kind: str, slug: str) -> str:
        """A campaign's own entry may have been removed since. An undo then says so."""
        campaign = self.event.campaign_id
        own, shipped = f"{campaign}/{kind}/{slug}", f"{self.games[campaign]}/{kind}/{slug}"
        return shipped if own not in self.catalog and shipped in self.catalog else own
