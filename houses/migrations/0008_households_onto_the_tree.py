"""Gives each name in a household a person, and rewrites the ledger as if it had always had one.

Someone without a sheet keeps the id of their post, so that old addresses still find them.
"""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from typing import Any

from django.db import migrations

POST, PERSON = "person", "family-member"  # In the ledger.
Values = dict[str, Any]


class Upgrade:
    def __init__(self, apps: Any) -> None:
        self.positions = apps.get_model("houses", "Position").objects
        self.people = apps.get_model("families", "Person").objects
        self.subjects = apps.get_model("campaigns", "Subject").objects
        self.changes = apps.get_model("campaigns", "Change").objects
        # Each post's name, character, house and date, as the ledger is read backwards.
        self.then: dict[str, Values] = {}

    def run(self) -> None:
        for row in self.positions.select_related("house"):
            values = {"name": row.listed_as, "character": row.character_id}
            values |= {"house": str(row.house_id), "named_at": row.named_at.isoformat()}
            self.then[str(row.pk)] = values | {"post": row.post}
            if not row.character_id:
                fields = self._person(row.house.campaign_id, self.then[str(row.pk)])
                links = {f"{key}_id": fields.pop(key) for key in ("campaign", "house")}
                self.people.create(pk=row.pk, **links, **fields)
            row.person_id = self._holder(str(row.pk))
            row.save(update_fields=["person"])
        self._rewrite_ledger()

    def _rewrite_ledger(self) -> None:
        """Changes are ordered by their ids, so those that share a number are stored anew."""
        steps: dict[tuple[Any, int], dict[int, list[Any]]] = defaultdict(dict)
        for change in self.changes.filter(row_kind=POST, undone_by=None).order_by("-number", "-pk"):
            steps[change.campaign_id, change.number][change.pk] = list(self._rewritten(change))
        for (campaign, number), rewritten in steps.items():
            old = self.changes.filter(campaign=campaign, number=number).order_by("pk")
            new = [each for change in old for each in rewritten.get(change.pk, [change])]
            old.delete()
            for each in new:
                each.pk = None
            self.changes.bulk_create(new)

    def _rewritten(self, change: Any) -> Iterator[Any]:
        """The changes that take its place, in order."""
        pk = change.row_id
        if not change.key:
            yield from self._whole_row(change)
        elif change.type == "reliance" or pk not in self.then:
            yield change
        elif change.key == "character":
            yield from self._linking(change)
        else:
            yield change
            if change.key == "name" and not self.then[pk]["character"]:
                yield _like(change, PERSON, "name", change.before, change.after, [])
            self.then[pk][change.key] = change.before

    def _whole_row(self, change: Any) -> Iterator[Any]:
        pk, is_added = change.row_id, change.before is None
        values = dict(change.after if is_added else change.before)
        self.then[pk] = {"character": None} | values
        character = values.pop("character", None)
        values["person"] = holder = self._holder(pk)
        links = sorted({*change.links, holder} - {character})
        before, after = (None, values) if is_added else (values, None)
        post = _like(change, POST, "", before, after, links)
        own = [] if character else [self._own_row(change, is_added=is_added)]
        yield from [*own, post] if is_added else [post, *own]

    def _linking(self, change: Any) -> Iterator[Any]:
        """A sheet has a person of its own, which takes the place of the name's."""
        pk = change.row_id
        after = self._holder(pk)
        self.then[pk]["character"] = change.before
        before = self._holder(pk)
        if not change.after:
            yield self._own_row(change, is_added=True)
        yield _like(change, POST, "person", before, after, sorted({before, after}))
        if not change.before:
            yield self._own_row(change, is_added=False)

    def _own_row(self, change: Any, *, is_added: bool) -> Any:
        values = self._person(change.campaign_id, self.then[change.row_id])
        links = sorted(filter(None, [values["campaign"], values["house"]]))
        before, after = (None, values) if is_added else (values, None)
        return _like(change, PERSON, "", before, after, links)

    def _person(self, campaign: Any, post: Values) -> Values:
        """Only a Head or an heir is surely of the house's own family."""
        house = post["house"] if post["post"] in ("lord", "heir") else None
        dated = {"added_at": post["named_at"]} if "named_at" in post else {}
        # Players can read only the household of an Open house.
        is_hidden = self.subjects.get(pk=post["house"]).visibility != "open"
        values = {"campaign": str(campaign), "name": post["name"], "house": house}
        return values | {"is_hidden": is_hidden} | dated

    def _holder(self, pk: str) -> str:
        if not (key := self.then[pk]["character"]):
            return pk
        sheet = self.subjects.get(pk=key)
        fields = {
            "campaign_id": sheet.campaign_id,
            "name": sheet.name,
            "portrait_id": sheet.portrait_id,
            "is_hidden": sheet.visibility == "hidden",
            "is_dead": sheet.state == "dead",
            "added_at": sheet.created_at,
        }
        return str(self.people.get_or_create(sheet_id=key, defaults=fields)[0].pk)


def _like(change: Any, kind: str, key: str, before: Any, after: Any, links: list[str]) -> Any:
    new = copy(change)
    new.row_kind, new.key, new.before, new.after, new.links = kind, key, before, after, links
    new.type = "state" if key else "row"
    if kind == PERSON:
        new.subject_id = None
    return new


def upgrade(apps: Any, schema_editor: Any) -> None:
    Upgrade(apps).run()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0014_final_and_filed_calls"), ("houses", "0007_positions")]

    operations = [migrations.RunPython(upgrade)]
