"""What the story does to a house's resources and holdings, by the Narrator's hand."""

from collections.abc import Mapping
from copy import copy
from uuid import UUID, uuid4

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding
from houses.services import holdings
from rules.sifrp.catalog.people import Disposition
from rules.sifrp.houses import banners, building


@one_action()
def move_resources(house: House, moves: Mapping[str, int], reason: str, *, by: Seat) -> Event:
    ledger = HouseLedger.in_play(house, by)
    if not any(moves.values()):
        raise Refusal("Give at least one resource a change.")
    ledger.shift(moves)
    return ledger.record("house", f"The story changes {house}.", note=reason)


@one_action()
def destroy(house: House, key: UUID, reason: str, *, by: Seat) -> Event:
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    holdings.destroy(ledger, row)
    return ledger.record("holding", f"{house} loses {holdings.label(ledger, row)}.", note=reason)


@one_action()
def give_up(house: House, key: UUID, reason: str, *, by: Seat) -> Event:
    """The score has fallen already, and does not fall again."""
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    holdings.release(ledger, row)
    return ledger.record("holding", f"{house} gives up {holdings.label(ledger, row)}.", note=reason)


@one_action()
def shrink(house: House, key: UUID, to: str, reason: str, *, by: Seat) -> Event:
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    old = row.plain(ledger.book)
    if not (new := building.shrunk(old, ledger.book).get(to)):
        raise Refusal(f"{old} cannot shrink to that.")
    columns = HouseHolding.columns(new)
    if new.is_finished:
        columns["months_done"] = row.months
    ledger.alter(str(old), f"becomes {new.what}", row, **columns)
    return ledger.record("holding", f"{old} of {house} shrinks to {new.what}.", note=reason)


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
        return ledger.record("holding", f"{name} turns {to}, and is lost to {house}.", note=reason)
    ledger.alter(name, to.name, row, disposition=to.slug)
    return ledger.record("holding", f"{name} feels differently toward {house}.", note=reason)


@one_action()
def transfer(
    house: House, key: UUID, to: House, domain: UUID | None, reason: str, *, by: Seat
) -> Event:
    """Its points go with it. `domain` is the receiver's, for what must stand in one."""
    giver, receiver = HouseLedger.in_play(house, by), HouseLedger.in_play(to, by)
    if house == to:
        raise Refusal(f"{house} holds it already.")
    row = holdings.held(house, key)
    name, homes = holdings.label(giver, row), {}
    if row.domain_id:
        if not any(each.key == str(domain) for each in receiver.estate.of_kind("domain")):
            raise Refusal(f"{name} must stand in one of the domains of {to}.")
        homes[row.domain_id] = domain
    # Copies, so that each house's log can undo its own side.
    for each in map(copy, holdings.with_contents(row)):
        homes[each.pk] = uuid4()
        each.pk, each.house = homes[each.pk], to
        each.domain_id = each.domain_id and homes[each.domain_id]
        each.save(force_insert=True)
        receiver.gained(holdings.label(receiver, each), each)
        receiver.shift(each.invested)
    holdings.destroy(giver, row)
    lost = giver.record("holding", f"{house} yields {name} to {_known(to)}.", note=reason)
    receiver.record(
        "holding", f"{to} gains {name} from {_known(house)}.", note=reason, follows=lost
    )
    return lost


def _known(house: House) -> str:
    return "another house" if house.is_hidden else house.name
