"""What every change to a house's holdings is made of. The caller holds the lock, and records."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from campaigns import ledger as rows
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding, HouseUnit, Position, UnitType
from rules.files.documents import LONGEST_LIST
from rules.sifrp.houses import banners
from rules.sifrp.houses.estate import Holding, Unit
from rules.store import catalog_key


def held(house: House, key: UUID) -> HouseHolding:
    if not (row := house.holdings.filter(pk=key).first()):
        raise Refusal(f"{house} no longer has that holding.")
    return row


def label(ledger: HouseLedger, row: HouseHolding) -> str:
    return str(row.plain(ledger.book))


def with_contents(row: HouseHolding) -> list[HouseHolding]:
    """A domain comes before what stands in it."""
    return [row, *row.contents.all()]


def check_room(wanted: int) -> None:
    """For as many as a file can list."""
    if wanted > LONGEST_LIST:
        raise Refusal(f"A house can have at most {LONGEST_LIST} holdings.")


def add(ledger: HouseLedger, holding: Holding, **columns: Any) -> HouseHolding:
    row = HouseHolding(
        house=ledger.house,
        entry_id=catalog_key(ledger.by.campaign, "holdings", holding.entry.slug),
        domain_id=holding.domain or None,
        name=holding.name,
        choice=holding.choice,
        **columns,
    )
    ledger.gain(str(holding), row)
    _store_parts(ledger, row, holding)
    return row


def add_all(ledger: HouseLedger, generated: Iterable[Holding]) -> None:
    """Their keys are not yet those of rows. A domain comes before what stands in it."""
    keys: dict[str, str] = {}
    for each in generated:
        placed = replace(each, domain=keys.get(each.domain, each.domain))
        keys[each.key] = str(add(ledger, placed, disposition=banners.first_disposition(each)).pk)


def change(ledger: HouseLedger, row: HouseHolding, new: Holding, **columns: Any) -> None:
    """Makes it a larger or a smaller holding, or another kind of unit."""
    ledger.lines.append(ChangeLine(what=label(ledger, row), shown=f"becomes {new.what}"))
    row.entry_id = catalog_key(ledger.by.campaign, "holdings", new.entry.slug)
    for column, value in columns.items():
        setattr(row, column, value)
    rows.save(row, by=ledger.by)
    _store_parts(ledger, row, new)


def release(ledger: HouseLedger, row: HouseHolding) -> Mapping[str, int]:
    """The holding goes, with all that stands in it. Returns the points that this frees."""
    freed: Counter[str] = Counter()
    for each in reversed(with_contents(held(ledger.house, row.pk))):
        holding = each.plain(ledger.book)
        freed.update(holding.invested)
        _remove_parts(ledger, each)
        # An heir's bears the name of a person, who need not be gone with it.
        ledger.lose(holding.what if holding.entry.kind == "heir" else str(holding), each)
    return freed


def destroy(ledger: HouseLedger, row: HouseHolding) -> None:
    """The holding goes, and its points with it."""
    ledger.shift({resource: -amount for resource, amount in release(ledger, row).items()})


def _store_parts(ledger: HouseLedger, row: HouseHolding, holding: Holding) -> None:
    rows.put(row, "invested", dict(holding.invested), by=ledger.by)
    if holding.unit:
        _store_unit(ledger, row.unit if row.is_unit else HouseUnit(holding=row), holding.unit)


def _store_unit(ledger: HouseLedger, row: HouseUnit, unit: Unit) -> None:
    by = ledger.by
    row.training_id = catalog_key(by.campaign, "trainings", unit.training.slug)
    row.is_upgraded = unit.is_upgraded
    rows.save(row, by=by)
    rows.put(row, "ranks", dict(unit.ranks), by=by)
    slugs = [each.slug for each in unit.types]
    if slugs != row.type_slugs:
        for each in row.types.all():
            rows.delete(each, by=by)
        for position, slug in enumerate(slugs):
            key = catalog_key(by.campaign, "unit_types", slug)
            rows.save(UnitType(unit=row, entry_id=key, position=position), by=by)


def _remove_parts(ledger: HouseLedger, row: HouseHolding) -> None:
    by = ledger.by
    for heir in Position.objects.filter(holding=row):
        rows.put(heir, "holding", None, by=by)
    if row.is_unit:
        for each in row.unit.types.all():
            rows.delete(each, by=by)
        rows.put(row.unit, "ranks", {}, by=by)
        rows.delete(row.unit, by=by)
    rows.put(row, "invested", {}, by=by)
