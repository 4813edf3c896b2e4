"""What a war costs. Its battles are fought at the table, and recorded here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from dice import old_records as records
from dice.core.plain import throw
from dice.core.source import Dice, fair
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding
from houses.services import actions, holdings
from rules.sifrp.catalog.actions import BattleOutcome
from rules.sifrp.houses import survivors


class Fought(NamedTuple):
    unit: HouseHolding
    battle_outcome: BattleOutcome
    times_disorganized: int


def units(house: House) -> list[HouseHolding]:
    return [each for each in house.holdings.all() if each.training and each.is_finished]


def is_war(action: Event | None) -> bool:
    return bool(action and "foe" in action.details)


def battles(war: Event) -> list[Event]:
    return list(war.followers.filter(kind=actions.CUSTOM_ACTION).order_by("number"))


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
        raise Refusal("A battle has been recorded since you looked. Read it before adding another.")
    if not (fought or losses or story):
        raise Refusal("Say how a unit came out, what was lost, or what happened.")
    rolls = [_count_survivors(ledger, each, dice) for each in fought]
    ledger.shift({resource: -lost for resource, lost in losses.items()})
    text = f"{house} gives battle to {war.details['foe']}."
    return ledger.record(
        actions.CUSTOM_ACTION, text, note=story, details={"rolls": rolls}, follows=war
    )


def _count_survivors(ledger: HouseLedger, fought: Fought, dice: Dice) -> records.Record:
    unit, book = fought.unit, ledger.book
    name, before = str(unit.plain(book)), book.trainings[unit.training]
    thrown = throw(survivors.survivors_roll(fought.times_disorganized), dice)
    after = survivors.training_after(before, fought.battle_outcome, thrown.total, book)
    if not after:
        outcome = "Destroyed"
        holdings.destroy(ledger, unit)
    elif after == before:
        outcome = f"Still {before}"
    else:
        outcome = f"{before} → {after}"
        ledger.alter(name, outcome, unit, training=after.slug)
    title = f"Survivors of {name} ({fought.battle_outcome.name.lower()})"
    is_good = bool(after and after.xp >= before.xp)
    return records.of_throw(title, thrown) | {"outcome": outcome, "is_good": is_good}
