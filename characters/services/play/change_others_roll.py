"""Changing a character's roll with someone else's Destiny. The caller holds the lock."""

from dataclasses import asdict, replace

from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import consequences, rolling, settings
from characters.services.play.change_roll import others_of
from dice import old_records as records
from dice.core.source import Dice
from dice.core.tests import Result
from rules.sifrp.character import states
from rules.sifrp.rolling.plans import Plan, PreparedRoll


def fail(roll: Event, *, by: Seat, dice: Dice) -> Event:
    ledger, prepared = _reopen(roll, by)
    result = records.to_result(roll.details["roll"])
    test = replace(result.test, doomed="Burned Destiny makes it fail.", is_assured=False)
    return _replace(roll, ledger, prepared, replace(result, test=test), dice)


def without_destiny(roll: Event, *, by: Seat, dice: Dice) -> Event:
    """A roll that a point changed goes back to what it was. One that a point shaped is redone."""
    ledger, prepared = _reopen(roll, by)
    if roll.follows:
        prepared = prepared.but(Plan(**roll.follows.details["plan"]))
        result = records.to_result(roll.follows.details["roll"])
    else:
        ticked, book = prepared.plan.roll_options, ledger.book
        bought = [key for key in ticked if states.situation_of(key, book).costs == "spend"]
        prepared = rolling.without(prepared, bought)
        result = prepared.test.roll(dice, prepared.difficulty)
    return _replace(roll, ledger, prepared, result, dice)


def _reopen(roll: Event, by: Seat) -> tuple[Ledger, PreparedRoll]:
    if roll.details["healer"]:
        raise Refusal("A healer’s result is binding.")
    character = Character.objects.get(events=roll)
    ledger, plan = Ledger.in_play(character, by), Plan(**roll.details["plan"])
    consequences.take_back(ledger, roll)
    return ledger, settings.prepared_for(character, plan, others_of(roll), ledger.book)


def _replace(
    roll: Event, ledger: Ledger, prepared: PreparedRoll, result: Result, dice: Dice
) -> Event:
    character = ledger.character
    changed = consequences.conclude(
        ledger,
        prepared,
        result,
        roll.details | {"plan": asdict(prepared.plan)},
        told=[],
        # A hidden character's events are made secret by the log, whoever causes them.
        audience=Audience.PUBLIC if character.is_hidden else roll.audience,
        dice=dice,
        follows=roll,
    )
    rolled = settings.Rolled(changed, character, others_of(roll), prepared, result)
    settings.show(rolled, ledger.by)
    return changed
