"""Building: at once in a draft or by the story's grant, and otherwise as the month's action."""

from dataclasses import replace
from uuid import UUID

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal, Stopped
from campaigns.services import drafts
from campaigns.words import counted
from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from dice.records import RollRecord
from houses import validation
from houses.events import ActionTaken, HoldingChanged
from houses.ledger import HouseLedger
from houses.models import House
from houses.proposals import BeginProject
from houses.services import founding, holdings
from rules.sifrp.houses import banners, building, units
from rules.sifrp.houses.building import Project
from rules.sifrp.houses.estate import Estate, Unit


def project_of(estate: Estate, details: BeginProject) -> Project:
    book, unit = estate.book, None
    entry = book.holdings[details.holding]
    entry.check_on_offer()
    if details.training:
        types = tuple(book.unit_types[slug] for slug in details.types)
        unit = Unit(book.trainings[details.training], types)
    if not details.old:
        return building.new(
            estate,
            entry,
            domain=details.domain,
            name=details.name,
            choice=details.choice,
            unit=unit,
        )
    if not (old := estate.holding(details.old)):
        raise Refusal(f"{estate.name} no longer has that holding.")
    return building.retyped(estate, old, unit) if unit else building.enlarged(estate, old, entry)


@one_action()
def add_to_draft(house: House, details: BeginProject, *, by: Seat) -> Event:
    drafts.open_draft(house, by)
    ledger = HouseLedger(house, by)
    project = _allowed(ledger, project_of(ledger.estate, details))
    if project.old:
        raise Refusal(f"In a draft, remove {project.old} first, then add the new holding.")
    _build(ledger, project)
    return ledger.record(HoldingChanged(), f"Added to {house}: {project.holding}.")


@one_action()
def remove_from_draft(house: House, key: UUID, *, by: Seat) -> Event:
    """As if it had never been added."""
    drafts.open_draft(house, by)
    ledger, row = HouseLedger(house, by), holdings.held(house, key)
    holding = row.plain(ledger.book)
    holdings.release(ledger, row)
    # Not simply refunded: a replay may have left less than the unit took.
    for resource in units.spent_to_raise(holding.unit) if holding.unit else ():
        ledger.add(resource, founding.scores(house)[resource] - getattr(house, resource))
    for banner, price in banners.priced_afresh(ledger.estate):
        house.holdings.get(pk=banner.key).set_invested(price)
    return ledger.record(HoldingChanged(), f"Removed from {house}: {holding}.")


@one_action()
def grant(
    house: House, details: BeginProject, reason: str, *, with_points: bool, by: Seat
) -> Event:
    ledger = HouseLedger.in_play(house, by)
    project = _allowed(ledger, replace(project_of(ledger.estate, details), is_gift=with_points))
    _build(ledger, project)
    text = f"{house} is granted {project.holding}."
    if project.old:
        text = f"{project.old} of {house} becomes {project.holding.what}."
    return ledger.record(HoldingChanged(), text, note=reason)


def check(ledger: HouseLedger, details: BeginProject) -> str:
    project = _allowed(ledger, project_of(ledger.estate, details))
    price = building.points(project.cost + project.spends, ledger.book)
    return f"{project}, for {price}" if price else str(project)


def begin(ledger: HouseLedger, details: BeginProject, dice: Dice) -> Event:
    project, text = project_of(ledger.estate, details), f"{ledger.house}: {check(ledger, details)}"
    if not project.entry.months:
        _build(ledger, project)
        return ledger.record(ActionTaken(), f"{text}.")
    thrown = throw(read_sum(project.entry.months), dice)
    _build(ledger, project, thrown.total)
    rolls = (RollRecord.of_throw("Months to build", thrown),)
    text += f". It will take {counted(thrown.total, 'month')}."
    return ledger.record(ActionTaken(rolls=rolls), text)


def _allowed(ledger: HouseLedger, project: Project) -> Project:
    if found := validation.unwaived(ledger.house, project.obstacles):
        # No use asking for a waiver while something that cannot be waived stands in the way.
        raise Stopped(min(found, key=lambda problem: problem.waivable), ledger.house.pk)
    return project


def _build(ledger: HouseLedger, project: Project, months: int = 0) -> None:
    if project.is_gift:
        ledger.shift(project.cost)
    for resource, amount in project.spends.items():
        ledger.spend(resource, amount)
    holding = project.holding
    if project.old:
        row = ledger.house.holdings.get(pk=project.old.key)
        holdings.change(ledger, row, holding, months=months, months_done=0, former_id=row.entry_id)
    else:
        holdings.check_room(ledger.house.holdings.count() + 1)
        disposition = banners.first_disposition(holding)
        holdings.add(ledger, holding, months=months, disposition=disposition)
