"""Reads the `changes` of version 1's character events as the ledger's. Django skips this file.

Version 1 logged neither who became Head by a benefit, nor what an undo did to a pile. Both are
worked out by walking back through the log from each sheet as it is now.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from characters.migrations._catalog import Catalog
from rules.migrations._keys import slug_of

ROW_KINDS = {
    "characters.character": "character",
    "characters.heldquality": "quality",
    "characters.item": "item",
    "characters.sheetadjustment": "adjustment",
}
RENAMED = {"is_quelled": "penalties_removed", "name": "given_name"}
LINKS = ("character", "entry", "chosen", "granted_by", "house", "serves")
COUNTS = ("dents", "notches")
GONE = ("abandoned", "dead", "retired", "archived")


class NewChange(NamedTuple):
    """A change, as `Log.add` takes it."""

    type: str
    row: tuple[str, str]
    key: str
    before: Any
    after: Any

    @property
    def links(self) -> list[str]:
        if self.key:
            values = [self.before, self.after] if self.key in LINKS else []
        else:
            values = [(self.before or self.after).get(key) for key in LINKS]
        return sorted({each for each in values if each})


@dataclass
class Then:
    """What decides whether a character is Head, at the point that the walk has reached."""

    house: str | None
    state: str
    is_head: bool
    claims: int  # Benefits held that make a Head.

    @property
    def can_be_head(self) -> bool:
        return bool(self.house and self.claims > 0 and self.state not in GONE)


class WalkBack:
    def __init__(self, apps: Any, campaign: Any, catalog: Catalog) -> None:
        self.campaign, self.catalog, self.heads = campaign, catalog, catalog.heads(campaign.pk)
        ours = {"character__campaign": campaign}
        items = apps.get_model("characters", "Item").objects.filter(**ours)
        self.piles = {str(each.pk): each.quantity for each in items}
        self.goods = {str(each.pk): (each.entry_id or "").partition("/")[2] for each in items}
        bought_off = apps.get_model("characters", "BoughtOff").objects.filter(**ours)
        self.bought_off = {str(pk) for pk in bought_off.values_list("pk", flat=True)}
        self.people: dict[str, Then] = {}
        characters = apps.get_model("characters", "Character").objects.filter(campaign=campaign)
        for each in characters.defer("entry").prefetch_related("qualities"):
            claims = sum(slug_of(row.entry_id) in self.heads for row in each.qualities.all())
            house = each.house_id and str(each.house_id)
            self.people[str(each.pk)] = Then(house, each.state, each.is_head, claims)

    def past(self, who: str, changes: list[dict[str, Any]]) -> list[NewChange]:
        """One event's changes, in order. Events are given latest first."""
        then = self.people[who]
        is_head, could_be = then.is_head, then.can_be_head
        latest_first = [list(self._changes(who, each)) for each in reversed(changes)]
        made = [each for group in reversed(latest_first) for each in group]
        if not then.can_be_head:
            then.is_head = False
        elif not could_be and then.state == "approved" and not then.is_head:
            then.is_head = not any(e.is_head for e in self.people.values() if e.house == then.house)
        if then.is_head != is_head:
            made.append(NewChange("state", ("character", who), "is_head", then.is_head, is_head))
        return made

    def _changes(self, who: str, change: dict[str, Any]) -> Iterator[NewChange]:
        key, before, after = change["key"], change["before"], change["after"]
        if key == "row":
            yield from self._row(who, change["row"], after - before)
        elif key == "fields":
            yield from self._fields(change["row"])
        elif before != after and not key.startswith("use:"):  # Uses are traced with the rolls.
            yield NewChange("number", ("character", who), key, before, after)

    def _row(self, who: str, copy: dict[str, Any], gained: int) -> Iterator[NewChange]:
        kind, pk = row = ROW_KINDS[copy["model"]], copy["pk"]
        values = {RENAMED.get(name, name): each for name, each in copy["fields"].items()}
        if kind == "item":
            good = self.goods[pk] = values.pop("good")
            after = self.piles.get(pk, 0)
            before = self.piles[pk] = max(after - gained, 0)
            if before and after:
                yield NewChange("number", row, "quantity", before, after)
                return
            named = self.catalog.item(self.campaign.pk, good, values["given_name"])
            values |= {"entry": named[0], "given_name": named[1], "quantity": abs(gained)}
        elif kind == "quality":
            slug = values.pop("slug")
            values["entry"] = self.catalog.quality(self.campaign.pk, slug)
            values["chosen"] = self.catalog.weapon(self.campaign.pk, values["choice"])
            self.people[who].claims -= gained * (slug in self.heads)
        yield NewChange("row", row, "", *((None, values) if gained > 0 else (values, None)))
        if pk in self.bought_off and gained < 0:
            self.bought_off.remove(pk)
            kept = {name: values[name] for name in ("character", "entry", "choice", "chosen")}
            yield NewChange("row", ("bought-off", pk), "", None, kept)

    def _fields(self, altered: dict[str, Any]) -> Iterator[NewChange]:
        kind, pk = ROW_KINDS[altered["model"]], altered["pk"]
        for column, after in altered["after"].items():
            key, before = RENAMED.get(column, column).removesuffix("_id"), altered["before"][column]
            if kind == "character" and key in ("house", "state", "is_head"):
                setattr(self.people[pk], key, before)
            if column == "name":
                good = self.goods.get(pk, "")
                before, after = (
                    self.catalog.item(self.campaign.pk, good, name)[1] for name in (before, after)
                )
            if before != after and key != "is_head":
                row = "subject" if key == "state" else kind, pk
                yield NewChange("number" if key in COUNTS else "state", row, key, before, after)
