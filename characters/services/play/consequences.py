"""Logging a roll, and doing to the character what it leads to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import uuid4

from campaigns.actions import outcome_of
from campaigns.events import Awarded
from campaigns.models import Audience, Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.services.log import record
from campaigns.undo.services import take_back_outcome
from characters.events.play import Payout, TestRolled
from characters.ledger import Ledger
from characters.models import Character
from characters.services.horses import riding
from characters.services.play import calls
from characters.services.play.preparing import Others
from dice.core.source import Dice
from dice.core.tests import Result
from dice.core.typed import for_the_rest
from dice.records import Dealt, RollRecord
from rules.sifrp.character import states
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import MOUNTED
from rules.sifrp.combat import harm
from rules.sifrp.combat.riding import best_horse
from rules.sifrp.economy.money import coins
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rolling.roll_effects import RollEffects, roll_effects

PAYOUT = "payout"


@dataclass(frozen=True)
class Rolled:
    """A roll that has been logged, for a scene to apply."""

    event: Event
    character: Character
    others: Others
    prepared: PreparedRoll
    result: Result
    shot: int
    replaces: Event | None


def conclude(
    ledger: Ledger,
    prepared: PreparedRoll,
    others: Others,
    result: Result,
    *,
    audience: str,
    dice: Dice,
    real_dice: bool,
    told: Sequence[str] = (),
    shot: int = 0,
    applied: Sequence[str] = (),
    replaces: Event | None = None,
) -> Rolled:
    """What the roll cost is already saved. All that is written here is its outcome."""
    character, pk = ledger.character, uuid4()
    came = _effects(character, prepared, result, audience, for_the_rest(dice))
    pay = prepared.special_test.pay if prepared.special_test else None
    owed = max(came.pay, 0) if pay and pay.confirmed and not ledger.by.is_narrator else 0
    with outcome_of(pk):
        _apply(ledger, prepared, replace(came, pay=0) if owed else came)
        if any(amount > 0 for amount in came.harm.values()):
            told = [*told, *harm.health_warnings(Derived(character.sheet(ledger.book)))]
        payload = TestRolled(
            roll=_as_logged(prepared, result, came, told),
            plan=replace(prepared.plan, call=""),  # The call's answer points at the roll.
            shot=shot,
            applied=tuple(applied),
            real_dice=real_dice,
            is_changed=bool(replaces),
        )
        dealt = [f"{came.blow}."] if came.blow else []
        text = " ".join([payload.roll.sentence, *dealt, *came.outcomes])
        logged: dict[str, Any] = {"pk": pk, "audience": audience, "follows": replaces}
        logged |= {"target": others.opponent, "helper": others.healer}
        if not (owed or _shows_on_the_sheet(ledger, prepared)):
            event = record(ledger.by, payload, text, subject=character, for_player=True, **logged)
        elif audience == Audience.SECRET and character.is_open:
            raise Refusal(
                f"This roll changes {character}'s sheet, so it cannot be rolled in secret."
            )
        else:
            event = ledger.record(payload, text, **logged)
        if came.harm:
            riding.follow_animal(character, event, ledger.by)
        if owed:
            title = f"Pay {character} {coins(owed)} for “{prepared.special_test}”"
            details = Payout(coin=owed)
            requests.ask(
                character, PAYOUT, title, by=ledger.by, key=str(pk), details=details, event=event
            )
    calls.answer_with(event, prepared.plan, replaces, ledger.by)
    return Rolled(event, character, others, prepared, result, shot, replaces)


def check_within(roll: TestRolled, within: str = "") -> None:
    """Anywhere else, what came of the roll would be taken back and nothing put in its place."""
    if roll.plan.within != within:
        raise Refusal(f"That roll can be changed only on the {roll.plan.within or 'sheet'}’s page.")


def take_back(character: Character, roll: Event, by: Seat) -> Ledger:
    """What a roll led to, though not what was paid for it. The caller holds the lock."""
    if roll.requests.exclude(answer=Request.Answer.WAITING).exists():
        raise Refusal("The Narrator has already answered the request for that roll's earnings.")
    lines = take_back_outcome(roll, by)
    ledger = Ledger.in_play(character, by)
    ledger.lines += lines
    return ledger


def pay_out(request: Request, by: Seat) -> None:
    ledger = Ledger.in_play(Character.objects.get(pk=request.subject_id), by)
    ledger.add("coin", request.details_as(Payout).coin)
    text = f"{ledger.character} is paid."
    ledger.record(Awarded(), text, for_player=False, follows=request.event)


def _effects(
    character: Character, prepared: PreparedRoll, result: Result, audience: str, dice: Dice
) -> RollEffects:
    came = roll_effects(prepared, result, dice)
    if prepared.healer or (audience == Audience.SECRET and character.is_open):
        return came
    stay = states.staying(prepared.setup.situations, prepared.sheet.book)
    return replace(came, states=(*came.states, *stay))


def _apply(ledger: Ledger, prepared: PreparedRoll, came: RollEffects) -> None:
    for number, amount in {**came.harm, "coin": came.pay}.items():
        if amount:
            ledger.add(number, amount)
    sheet, begun = prepared.sheet, came.states
    if MOUNTED in begun and MOUNTED not in sheet.states and (horse := best_horse(sheet)):
        begun = tuple(key for key in begun if key != MOUNTED)
        if not horse.is_ridden:
            riding.get_on(ledger, horse)
    ledger.character.set_states(states.changed(sheet, begun))


def _shows_on_the_sheet(ledger: Ledger, prepared: PreparedRoll) -> bool:
    character, sheet, special_test = ledger.character, prepared.sheet, prepared.special_test
    return bool(
        ledger.lines
        or set(character.states) != sheet.states
        or set(character.used) != sheet.used
        or (
            special_test
            and (special_test.wait or special_test.failure_states or special_test.success_states)
        )
    )


def _as_logged(
    prepared: PreparedRoll, result: Result, came: RollEffects, told: Sequence[str]
) -> RollRecord:
    rolled, special_test = RollRecord.of_test(result), prepared.special_test
    against = rolled.against
    if prepared.hides_number:
        against = "a hidden number"
    elif prepared.fixes_difficulty and not (special_test or prepared.maneuver):
        against = f"Defense {result.difficulty}"
    # A scene sends its chosen target with every special test, even one that is aimed at nobody.
    target = prepared.struck if not special_test or special_test.against else None
    return rolled.but(
        against=against,
        target=target.name if target else "",
        blow=Dealt(text=str(came.blow), lines=came.blow.lines) if came.blow else None,
        effects=came.extra_effects,
        consequences=(*came.outcomes, *told),
    )
