"""What a battle costs a house, and the quick way to record one that was fought elsewhere."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaigns.actions import one_action
from campaigns.models import Event, Seat, State
from campaigns.models.events import EventQuerySet
from campaigns.problems import Refusal
from dice.core.plain import Thrown, throw
from dice.core.source import Dice, fair
from dice.records import RollRecord
from houses.events import ActionTaken
from houses.ledger import HouseLedger
from houses.models import House, HouseHolding
from houses.models.house import PARTS_OF_A_HOLDING
from houses.services import actions, holdings
from rules.sifrp.catalog.actions import BattleOutcome
from rules.sifrp.catalog.holdings import Training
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


def war_of(house: House, month: int) -> Event:
    war = actions.taken(house, month)
    if not (war and is_war(war)):
        raise Refusal(f"{house} is not waging war this month.")
    return war


def foe_of(war: Event) -> House | None:
    """If the enemy is a house that is still in play."""
    in_play = House.objects.filter(state=State.APPROVED)
    return in_play.filter(pk=war.target_id).first() if war.target_id else None


def accounts(war: Event) -> EventQuerySet:
    """Of its battles, one for each house that fought."""
    return war.followers.in_force().filter(kind=ActionTaken.kind).order_by("number")


@one_action()
def record_battle(
    house: House,
    fought: Sequence[Fought],
    losses: Mapping[str, int],
    *,
    foe_fought: Sequence[Fought] = (),
    foe_losses: Mapping[str, int] | None = None,
    story: str,
    seen: int,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """`seen` is how many battles the page showed, so that two Narrators record one only once."""
    ledger = HouseLedger.in_play(house, by)
    war = war_of(house, by.campaign.month)
    if seen != accounts(war).filter(subject=house).count():
        raise Refusal("Someone has just recorded a battle. Read it before you add another.")
    if not (fought or losses or foe_fought or foe_losses or story):
        raise Refusal("Enter a unit's result, the points lost, or what happened.")
    foe = foe_of(war)
    if (foe_fought or foe_losses) and not foe:
        raise Refusal("The enemy is no house in play, so it has nothing to lose here.")
    text = f"{house} fights a battle against {war.payload_as(ActionTaken).foe}."
    event = ledger.record(_losses(ledger, fought, losses, dice), text, note=story, follows=war)
    if foe:
        theirs = HouseLedger.in_play(foe, by)
        text = f"{foe} fights a battle against {house if house.is_known else 'an unknown enemy'}."
        payload = _losses(theirs, foe_fought, foe_losses or {}, dice)
        # The story of a house that is not open is the Narrator's secret.
        theirs.record(payload, text, note=story if house.is_open else "", follows=war)
    return event


def retrain(ledger: HouseLedger, row: HouseHolding, after: Training | None) -> None:
    """With no training left, the unit is destroyed, and its Power with it."""
    before = row.unit.plain(ledger.book).training
    if not after:
        at = len(ledger.lines)
        holdings.destroy(ledger, row)
        # Other holdings are "gone", but the survivors' roll says "Destroyed".
        ledger.lines[at] = ledger.lines[at].model_copy(update={"shown": "destroyed"})
    elif after != before:
        key = catalog_key(ledger.by.campaign, "trainings", after.slug)
        name, outcome = holdings.label(ledger, row), survivors.in_words(before, after)
        ledger.alter(name, outcome, row.unit, training_id=key)


def survivors_record(
    name: str, outcome: BattleOutcome, thrown: Thrown, before: Training, after: Training | None
) -> RollRecord:
    title = f"Survivors of {name} ({outcome.name.lower()})"
    is_good = bool(after and after.xp >= before.xp)
    return RollRecord.of_throw(title, thrown, survivors.in_words(before, after)).but(
        is_good=is_good
    )


def _losses(
    ledger: HouseLedger, fought: Sequence[Fought], losses: Mapping[str, int], dice: Dice
) -> ActionTaken:
    rolls = tuple(_count_survivors(ledger, each, dice) for each in fought)
    ledger.shift({resource: -lost for resource, lost in losses.items()})
    return ActionTaken(rolls=rolls)


def _count_survivors(ledger: HouseLedger, fought: Fought, dice: Dice) -> RollRecord:
    row, book = holdings.held(ledger.house, fought.unit.pk), ledger.book
    name, before = holdings.label(ledger, row), row.unit.plain(book).training
    thrown = throw(survivors.survivors_roll(fought.times_disorganized), dice)
    after = survivors.training_after(before, fought.battle_outcome, thrown.total, book)
    retrain(ledger, row, after)
    return survivors_record(name, fought.battle_outcome, thrown, before, after)
