"""What every change to a house's holdings is made of. The caller holds the lock, and records."""

from collections import Counter
from collections.abc import Mapping
from uuid import UUID

from campaigns.problems import Refusal
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding


def held(house: House, key: UUID) -> HouseHolding:
    if not (row := house.holdings.filter(pk=key).first()):
        raise Refusal(f"{house} no longer has that holding.")
    return row


def label(ledger: HouseLedger, row: HouseHolding) -> str:
    return str(row.plain(ledger.book))


def with_contents(row: HouseHolding) -> list[HouseHolding]:
    """A domain comes before what stands in it."""
    return [row, *row.contents.all()]


def release(ledger: HouseLedger, row: HouseHolding) -> Mapping[str, int]:
    """The holding goes, with all that stands in it. Returns the points that this frees."""
    freed: Counter[str] = Counter()
    for each in reversed(with_contents(row)):
        freed.update(each.invested)
        holding = each.plain(ledger.book)
        # An heir's bears the name of a person, who need not be gone with it.
        ledger.lost(holding.what if holding.entry.kind == "heir" else str(holding), each)
        HouseHolding.objects.filter(pk=each.pk).delete()
    return freed


def destroy(ledger: HouseLedger, row: HouseHolding) -> None:
    """The holding goes, and its points with it."""
    ledger.shift({resource: -amount for resource, amount in release(ledger, row).items()})
