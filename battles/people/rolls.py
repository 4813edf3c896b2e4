"""A character rolls to attack a unit, or to rally or re-organize one. The caller holds the lock."""

from dataclasses import replace
from uuid import UUID

from battles import field as fields
from battles.models import BattleUnit
from battles.orders import outcomes, rounds
from battles.people.acting import Choice
from battles.people.events import CharacterActed
from battles.people.roster import Place
from battles.people.telling import tell
from campaigns import ledger
from campaigns.actions import one_action, outcome_of, same_action_as
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.services.play import change_roll, rolling
from characters.services.play.preparing import NOBODY
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest
from rules.sifrp.rolling.plans import Plan, prepare
from rules.sifrp.warfare.command import BATTLE, ORDER_GIVEN_UP
from rules.sifrp.warfare.field import Troops
from rules.sifrp.warfare.people import actions, rolls


def plan(choice: Choice, unit: Troops, asked: Plan) -> Plan:
    return rolls.plan(choice.field, choice.place.own, choice.action, unit, asked)


@one_action()
def roll(
    choice: Choice, target: UUID | None, asked: Plan, *, by: Seat, dice: Dice = fair
) -> list[Event]:
    """One event, or one for each arrow of a volley."""
    place, action, unit = choice.place, choice.action, choice.target(target)
    if not action.is_rolled:
        raise Refusal(f"{action} takes no roll.")
    prepared = prepare(place.own, plan(choice, unit, asked))
    character, row = place.combatant.character, BattleUnit.objects.get(pk=unit.key)
    with place.battle.in_the_log():
        rounds.act_in_step(place.battle, by=by)
        ledger.relies_on(row, "state", by=by)
        does = f"tries to {action.name.lower()}" if action.order else "attacks"
        acted = CharacterActed(action=action.slug, unit=row.pk)
        tell(place.combatant, does, by, unit=row, payload=acted)
        shots = rolling.roll(Ledger(character, by, place.book), prepared, NOBODY, dice=dice)
        for each in shots:
            _apply(place, row.pk, each, by, dice)
        is_spent = place.rounds_used + action.rounds >= actions.ROUNDS_IN_A_PHASE
        # The phase stays open for as long as a failed roll can still be changed.
        last = shots[-1]
        may_change = not last.result.degrees and bool(offer(place, last.event).roll_changes)
        place.spend(action.rounds, is_done=is_spent and not may_change, by=by)
        rounds.carry_on(place.battle, by=by)
    return [each.event for each in shots]


@one_action()
def amend(place: Place, event: Event, key: str, *, by: Seat, dice: Dice = fair) -> None:
    """What came of the roll goes. What it cost stays spent."""
    if not (unit := target_of(place, event)):
        raise Refusal("It is too late to change that roll: its phase is over.")
    if key == ORDER_GIVEN_UP:
        raise Refusal("Giving up an order can change only the roll for an order.")
    with place.battle.in_the_log(), same_action_as(event):
        character = place.combatant.character
        changed = change_roll.change(character, event, key, by=by, dice=dice, within=BATTLE)
        _apply(place, unit, changed, by, dice)


def offer(place: Place, event: Event) -> change_roll.Offer:
    """A character phase has no orders, so none can be given up."""
    found = change_roll.amendments_to(place.combatant.character, event, place.book, BATTLE)
    return replace(found, roll_changes=[e for e in found.roll_changes if e.key != ORDER_GIVEN_UP])


def target_of(place: Place, event: Event) -> UUID | None:
    """The unit that a roll was for, as long as the roll can be changed."""
    if not place.has_begun_phase or place.is_done:
        return None
    told = Event.objects.in_force().filter(
        campaign=event.campaign_id, kind=CharacterActed.kind, subject=event.subject_id
    )
    latest = told.first()
    return (
        latest.payload_as(CharacterActed).unit if latest and latest.action == event.action else None
    )


def _apply(place: Place, key: UUID, rolled: rolling.Rolled, by: Seat, dice: Dice) -> None:
    field = fields.read(place.battle, place.book)
    unit = field.units[str(key)]
    if not unit.is_on_the_field:
        return
    played = rolls.result(field, unit, rolled.prepared, rolled.result.degrees, for_the_rest(dice))
    if played.happenings:
        with outcome_of(rolled.event.pk):
            outcomes.apply(place.battle, field, *played, by=by)
