"""Changing a character's roll with someone else's Destiny.

The caller holds the lock, and does all of it in the same action as the roll.
"""

from dataclasses import replace

from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from characters.events.play import TestRolled
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import consequences
from characters.services.play.consequences import Rolled
from characters.services.play.preparing import others_of, prepared_for, without
from dice.core.source import Dice
from dice.core.tests import Result
from rules.sifrp.character import states
from rules.sifrp.rolling.plans import PreparedRoll


def fail(roll: Event, *, by: Seat, dice: Dice) -> Rolled:
    ledger, prepared = _reopen(roll, by)
    result = roll.payload_as(TestRolled).roll.to_result()
    test = replace(
        result.test, doomed="A burned Destiny Point makes this roll fail.", is_assured=False
    )
    return _replace(roll, ledger, prepared, replace(result, test=test), dice)


def without_destiny(roll: Event, *, by: Seat, dice: Dice) -> Rolled:
    """A roll that a point changed goes back to what it was. One that a point shaped is redone."""
    ledger, prepared = _reopen(roll, by)
    if roll.follows:
        earlier = roll.follows.payload_as(TestRolled)
        prepared, result = prepared.but(earlier.plan), earlier.roll.to_result()
    else:
        chosen, book = prepared.plan.roll_options, ledger.book
        bought = [key for key in chosen if states.situation_of(key, book).costs == "spend"]
        prepared = without(prepared, bought)
        result = prepared.test.roll(dice, prepared.difficulty)
    return _replace(roll, ledger, prepared, result, dice)


def _reopen(roll: Event, by: Seat) -> tuple[Ledger, PreparedRoll]:
    if roll.helper_id:
        raise Refusal("A healer’s roll cannot be changed.")
    consequences.check_within(roll.payload_as(TestRolled))
    character, plan = Character.objects.get(events=roll), roll.payload_as(TestRolled).plan
    ledger = consequences.take_back(character, roll, by)
    return ledger, prepared_for(character, plan, others_of(roll), ledger.book)


def _replace(
    roll: Event, ledger: Ledger, prepared: PreparedRoll, result: Result, dice: Dice
) -> Rolled:
    earlier = roll.payload_as(TestRolled)
    return consequences.conclude(
        ledger,
        prepared,
        others_of(roll),
        result,
        # A hidden character's events are made secret by the log, whoever causes them.
        audience=Audience.PUBLIC if not ledger.character.is_open else roll.audience,
        dice=dice,
        real_dice=earlier.real_dice,
        shot=earlier.shot,
        applied=earlier.applied,
        replaces=roll,
    )
