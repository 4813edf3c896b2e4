"""What the story does to a house's resources and holdings, by the Narrator's hand."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from uuid import UUID

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from houses.events import HoldingChanged, HouseChanged
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding
from houses.services import holdings
from rules.sifrp.catalog.people import Disposition
from rules.sifrp.houses import banners, building

KEPT_IN_A_TRANSFER = ("former_id", "months", "months_done", "disposition", "begun_at")
# Each gives a reason that an app above has to keep a holding where it is, or none.
WHY_NOT_TRANSFER: list[Callable[[HouseHolding], str]] = []


@one_action()
def move_resources(house: House, moves: Mapping[str, int], reason: str, *, by: Seat) -> Event:
    ledger = HouseLedger.in_play(house, by)
    if not any(moves.values()):
        raise Refusal("Enter a change for at least one resource.")
    ledger.shift(moves)
    return ledger.record(
        HouseChanged(), f"The Narrator changes the resources of {house}.", note=reason
    )


@one_action()
def destroy(house: House, key: UUID, reason: str, *, by: Seat) -> Event:
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    text = f"{house} loses {holdings.label(ledger, row)}."
    holdings.destroy(ledger, row)
    return ledger.record(HoldingChanged(), text, note=reason)


@one_action()
def give_up(house: House, key: UUID, reason: str, *, by: Seat) -> Event:
    """The score has fallen already, and does not fall again."""
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    text = f"{house} removes {holdings.label(ledger, row)}, and gets the points back."
    holdings.release(ledger, row)
    return ledger.record(HoldingChanged(), text, note=reason)


@one_action()
def shrink(house: House, key: UUID, to: str, reason: str, *, by: Seat) -> Event:
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    old = row.plain(ledger.book)
    if not (new := building.shrunk(old, ledger.book).get(to)):
        raise Refusal(f"{old} cannot be reduced to that.")
    holdings.change(
        ledger, row, new, months_done=row.months if new.is_finished else row.months_done
    )
    return ledger.record(
        HoldingChanged(), f"{old} of {house} is reduced to {new.what}.", note=reason
    )


@one_action()
def set_disposition(house: House, key: UUID, to: Disposition, reason: str, *, by: Seat) -> Event:
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    name = holdings.label(ledger, row)
    if not row.disposition:
        raise Refusal(f"{name} is not a banner house.")
    if row.disposition == to.slug:
        raise Refusal(f"The disposition of {name} is {to} already.")
    if to.slug == banners.LOST_AT:
        holdings.destroy(ledger, row)
        return ledger.record(
            HoldingChanged(), f"{name} becomes {to}, and leaves {house}.", note=reason
        )
    ledger.alter(name, to.name, row, disposition=to.slug)
    return ledger.record(HoldingChanged(), f"{name} is now {to} toward {house}.", note=reason)


@one_action()
def transfer(
    house: House, key: UUID, to: House, domain: UUID | None, reason: str, *, by: Seat
) -> Event:
    """Its points go with it. `domain` is the receiver's, for what must stand in one."""
    giver, receiver = HouseLedger.in_play(house, by), HouseLedger.in_play(to, by)
    if house == to:
        raise Refusal(f"{house} already has that holding.")
    row = holdings.held(house, key)
    for why_not in WHY_NOT_TRANSFER:
        if reason_to_stay := why_not(row):
            raise Refusal(reason_to_stay)
    name, homes = holdings.label(giver, row), dict[UUID | None, str]()
    if row.domain_id:
        if not any(each.key == str(domain) for each in receiver.estate.of_kind("domain")):
            raise Refusal(f"{name} must be in one of the domains of {to}.")
        homes[row.domain_id] = str(domain)
    moving = holdings.with_contents(row)
    holdings.check_room(to.holdings.count() + len(moving))
    # Copies, since each row is of one house for as long as the ledger knows it.
    for each in moving:
        holding = replace(
            each.plain(giver.book),
            domain=homes.get(each.domain_id, ""),
            unit=each.unit.plain(giver.book) if each.is_unit else None,
        )
        kept = {column: getattr(each, column) for column in KEPT_IN_A_TRANSFER}
        homes[each.pk] = str(holdings.add(receiver, holding, **kept).pk)
        receiver.shift(holding.invested)
    holdings.destroy(giver, row)
    lost = giver.record(
        HoldingChanged(), f"{house} hands over {name} to {_known(to)}.", note=reason
    )
    receiver.record(
        HoldingChanged(), f"{to} gains {name} from {_known(house)}.", note=reason, follows=lost
    )
    return lost


def _known(house: House) -> str:
    return house.name if house.is_known else "another house"
