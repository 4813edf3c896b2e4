"""A horse's roll to recover from injuries or wounds, by itself or under a healer's care."""

from dataclasses import replace

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.horses import harm, riding
from characters.services.play.rolling import why_too_soon
from dice.core.source import Dice, fair
from dice.core.typed import are_real, for_the_rest
from dice.events import DiceRolled
from dice.records import RollRecord
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import Horse
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat.harm import why_dead
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan, PreparedRoll, prepare
from rules.sifrp.rolling.roll_effects import roll_effects


@one_action()
def roll(
    character: Character,
    key: object,
    recovery: SpecialTest,
    difficulty: int | None = None,
    healer: Character | None = None,
    *,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    ledger = Ledger.in_play(character, by)
    horse = riding.find(ledger, key)
    carer = healer.sheet(ledger.book) if healer else None
    if why := why_not(character, horse, recovery, by) or (carer and why_dead(carer)):
        raise Refusal(why)
    prepared = prepared_for(horse, recovery, difficulty, carer)
    result = prepared.test.roll(dice, prepared.difficulty)
    ledger.begin_wait(recovery.mends, riding.own_row(ledger, horse))
    told = harm.apply(ledger, horse, roll_effects(prepared, result, for_the_rest(dice)).harm)
    rolled = RollRecord.of_test(result)
    payload = DiceRolled(roll=rolled.but(consequences=tuple(told)), real_dice=are_real(dice))
    return ledger.record(payload, " ".join([rolled.sentence, *told]))


def prepared_for(
    horse: Horse, recovery: SpecialTest, difficulty: int | None, healer: Sheet | None
) -> PreparedRoll:
    named = recovery.model_copy(update={"name": f"{recovery} ({horse.thing.name})"})
    plan = Plan(SPECIAL_TEST + recovery.slug, difficulty=difficulty)
    return replace(prepare(Derived(horse.sheet), plan, healer=healer), special_test=named)


def why_not(owner: Character, horse: Horse, recovery: SpecialTest, seat: Seat) -> str:
    if horse.thing.animal:
        return f"{horse.sheet.name} recovers on its own sheet."
    if not special_tests.is_called_for(horse.sheet, recovery):
        return f"{horse.sheet.name} has no {recovery.mends}."
    harmed_on = next(each.harmed_on for each in owner.items.all() if str(each.pk) == horse.key)
    return why_dead(horse.sheet) or why_too_soon(harmed_on, recovery, seat)
