"""What a war costs. Its battles are fought at the table, and recorded here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from dice.core.plain import throw
from dice.core.source import Dice, fair
from dice.records import RollRecord
from houses.events import ActionTaken
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding
from houses.models.house import PARTS_OF_A_HOLDING
from houses.services import actions, holdings
from rules.sifrp.catalog.actions import BattleOutcome
from rules.sifrp.houses import survivors
from rules.store import catalog_key


class Fought(NamedTuple):
    unit: HouseHolding
    battle_outcome: BattleOutcome
    times_disorganized: int


def units(house: House) -> list[HouseHolding]:
    troops = house.holdings.filter(unit__isnull=False).prefetch_related(*PARTS_OF_A_HOLDING)
    return [each for each in troops if each.is_finished]


def is_war(action: Event | None) -> bool:
    return bool(action and action.payload_as(ActionTaken).foe)


def battles(war: Event) -> list[Event]:
    return list(war.followers.in_force().filter(kind=ActionTaken.kind).order_by("number"))


@one_action()
def record_battle(
    house: House,
    fought: Sequence[Fought],
    losses: Mapping[str, int],
    *,
    story: str,
    seen: int,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """`seen` is how many battles the page showed, so that two Narrators record one only once."""
    ledger = HouseLedger.in_play(house, by)
    war = actions.taken(house, by.campaign.month)
    if not (war and is_war(war)):
        raise Refusal(f"{house} is not waging war this month.")
    if seen != len(battles(war)):
        raise Refusal("Someone has just recorded a battle. Read it before you add another.")
    if not (fought or losses or story):
        raise Refusal("Enter a unit's result, the points lost, or what happened.")
    rolls = tuple(_count_survivors(ledger, each, dice) for each in fought)
    ledger.shift({resource: -lost for resource, lost in losses.items()})
    text = f"{house} fights a battle against {war.payload_as(ActionTaken).foe}."
    return ledger.record(ActionTaken(rolls=rolls), text, note=story, follows=war)


def _count_survivors(ledger: HouseLedger, fought: Fought, dice: Dice) -> RollRecord:
    row, book = holdings.held(ledger.house, fought.unit.pk), ledger.book
    name, before = holdings.label(ledger, row), row.unit.plain(book).training
    thrown = throw(survivors.survivors_roll(fought.times_disorganized), dice)
    after = survivors.training_after(before, fought.battle_outcome, thrown.total, book)
    if not after:
        outcome = "Destroyed"
        holdings.destroy(ledger, row)
    elif after == before:
        outcome = f"Still {before}"
    else:
        outcome = f"{before} → {after}"
        key = catalog_key(ledger.by.campaign, "trainings", after.slug)
        ledger.alter(name, outcome, row.unit, training_id=key)
    title = f"Survivors of {name} ({fought.battle_outcome.name.lower()})"
    is_good = bool(after and after.xp >= before.xp)
    return RollRecord.of_throw(title, thrown, outcome).but(is_good=is_good)
