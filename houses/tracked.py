"""This app's rows in the ledger."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from django.db.models import Model
from pydantic import JsonValue

from campaigns.ledger import track
from campaigns.ledger.values import Column, Number, Value, columns
from campaigns.models import Change, ChangeType
from houses.models import (
    RESOURCES,
    House,
    HouseHolding,
    HouseUnit,
    LinePlace,
    Position,
    Turn,
    TurnAction,
    UnitType,
)
from rules.sifrp.economy.money import coins


@dataclass(frozen=True)
class ChildRows(Value):
    """Numbers with rows of their own that make sense only together, such as a holding's price."""

    attribute: str
    write: Callable[[Any, dict[str, int]], None]

    def parts(self, row: Model) -> dict[str, JsonValue]:
        return {}

    def get(self, row: Model, part: str) -> Any:
        return getattr(row, self.attribute)

    def set(self, row: Model, part: str, value: Any) -> list[str]:
        self.write(row, value)
        return []


def _is_unlisted(pk: str, key: str) -> bool:
    """A post that the players' list leaves out. They do see a name come or go."""
    if key == "name":
        return False
    if position := Position.objects.filter(pk=pk).first():
        return not position.name
    last = Change.objects.filter(row_kind="person", row_id=pk, type=ChangeType.ROW).last()
    row = last and (last.before or last.after)
    return bool(row and not row["name"])


its_house = attrgetter("house_id")

track(
    "house",
    House,
    {slug: Number(slug) for slug in RESOURCES}
    | {"coffer": Number("coffer", written=coins), "realm": Column("realm_entry_id")}
    | columns("liege", "motto", "arms", "is_active", "succession")
    | columns("acting_steward", "acting_status", "acting_stewardship"),
    subject=attrgetter("pk"),
    ignored=("founding",),
    known=("arms",),
)
track(
    "holding",
    HouseHolding,
    columns("house_id", "entry_id", "former_id", "domain_id", "name", "choice", "disposition")
    | columns("months", "months_done", "begun_at")
    | {"invested": ChildRows("invested", HouseHolding.set_invested)},
    subject=its_house,
)
track(
    "unit",
    HouseUnit,
    columns("holding_id", "training_id", "is_upgraded")
    | {"ranks": ChildRows("bought_ranks", HouseUnit.set_ranks)},
    subject=attrgetter("holding.house_id"),
)
track(
    "unit-type",
    UnitType,
    columns("unit_id", "entry_id", "position"),
    subject=attrgetter("unit.holding.house_id"),
)
track(
    "person",
    Position,
    columns("house_id", "person_id", "post", "title", "status", "holding_id", "named_at")
    | {"name": Column("listed_as")},
    subject=its_house,
    private_if=_is_unlisted,
)
track(
    "line-place",
    LinePlace,
    columns("house_id", "person_id", "place", "reason"),
    subject=its_house,
    is_private=True,
)
track(
    "house-turn",
    Turn,
    columns("house_id", "month", "called_with", "roll_id", "fortune_id"),
    subject=its_house,
)
track("house-action", TurnAction, columns("house_id", "month", "event_id"), subject=its_house)
