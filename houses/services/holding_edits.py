"""Small changes to a holding that the house keeps: its name, and a unit's drill and arms."""

from uuid import UUID

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from houses.events import HoldingChanged
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding
from houses.services import holdings, turns
from rules.sifrp.catalog.people import Ability
from rules.sifrp.houses import units
from rules.sifrp.houses.estate import Unit


def may_drill(house: House, seat: Seat) -> bool:
    if not house.in_play:
        return house.is_draft
    return turns.has_a_say(house, seat)


@one_action()
def rename(house: House, key: UUID, name: str, reason: str, *, by: Seat) -> None:
    ledger, row = HouseLedger.in_draft_or_play(house, by), holdings.held(house, key)
    if name != row.name:
        old = holdings.label(ledger, row)
        ledger.alter(old, "renamed", row, name=name)
        if name and (heir := house.positions.filter(holding=row.pk, person__sheet=None).first()):
            ledger.alter(heir.name, "renamed", heir.person, name=name)
        text = f"{old} of {house} is now called {holdings.label(ledger, row)}."
        ledger.record(HoldingChanged(), text, note=reason)


@one_action()
def drill(house: House, key: UUID, ability: Ability, rank: int, *, by: Seat) -> None:
    """Spends the unit's XP. In play, only the Narrator takes a rank back."""
    ledger, row = HouseLedger.in_draft_or_play(house, by), holdings.held(house, key)
    unit, name = _unit(ledger, row), holdings.label(ledger, row)
    before = units.rank(unit, ability.slug)
    if rank < before and house.in_play and not by.is_narrator:
        raise Refusal("Only the Narrator can lower a unit's rank.")
    if rank != before:
        ranks = units.with_rank(unit, ability.slug, rank, ledger.book).ranks
        # Its training gives the XP, and its types say what that may be spent on.
        rows.relies_on(row.unit, "training", by=by)
        for each in row.unit.types.all():
            rows.relies_on(each, "entry", by=by)
        rows.put(row.unit, "ranks", dict(ranks), by=by)
        ledger.lines.append(ChangeLine(what=ability.name, shown=f"{before} → {rank}"))
        ledger.record(HoldingChanged(), f"{house} trains {name}.")


@one_action()
def equip(house: House, key: UUID, reason: str, *, by: Seat) -> Event:
    ledger, row = HouseLedger.in_play(house, by), holdings.held(house, key)
    name = holdings.label(ledger, row)
    if _unit(ledger, row).is_upgraded:
        raise Refusal(f"The equipment of {name} is upgraded already.")
    ledger.spend("wealth", ledger.book.figure("unit-upgrade-wealth"))
    ledger.alter(name, "gets better equipment", row.unit, is_upgraded=True)
    return ledger.record(
        HoldingChanged(), f"{house} upgrades the equipment of {name}.", note=reason
    )


def _unit(ledger: HouseLedger, row: HouseHolding) -> Unit:
    holding = row.plain(ledger.book)
    if not holding.unit:
        raise Refusal(f"{holding} is not a unit.")
    return holding.unit
