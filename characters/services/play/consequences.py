"""Logging a roll, and doing to the character what it leads to."""

from dataclasses import asdict, replace
from typing import Any

from campaigns.models import Audience, Event, Request, Seat
from campaigns.old import record
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.ledger import Ledger
from characters.models import Character
from dice import old_records as records
from dice.core.source import Dice
from dice.core.tests import Result
from rules.sifrp.character import states
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from rules.sifrp.economy.money import coins
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rolling.roll_effects import RollEffects, roll_effects

PAYOUT = "payout"


def conclude(
    ledger: Ledger,
    prepared: PreparedRoll,
    result: Result,
    details: dict[str, Any],
    *,
    told: list[str],
    audience: str,
    dice: Dice,
    follows: Event | None = None,
) -> Event:
    character, special_test, came = (
        ledger.character,
        prepared.special_test,
        roll_effects(prepared, result, dice),
    )
    if audience != Audience.SECRET or character.is_hidden:
        stay = states.staying(prepared.setup.situations, ledger.book) if not prepared.healer else []
        came = replace(came, states=(*came.states, *stay))
    awaits_narrator = bool(
        special_test and special_test.pay and special_test.pay.confirmed and came.pay > 0
    )
    undo = _apply(ledger, prepared, replace(came, pay=0) if awaits_narrator else came)
    if any(amount > 0 for amount in came.harm.values()):
        told = [*told, *harm.health_warnings(Derived(character.sheet(ledger.book)))]
    rolled = _as_logged(prepared, result, came, told)
    dealt = [f"{came.blow}."] if came.blow else []
    text = " ".join([records.sentence(rolled), *dealt, *came.told])
    details = details | {"roll": rolled, "undo": undo}
    logged: dict[str, Any] = {"audience": audience, "follows": follows, "details": details}

    if not (awaits_narrator or _is_marked(ledger, prepared)):
        return record(ledger.by, "roll", text, subject=character, for_player=True, **logged)
    if audience == Audience.SECRET and not character.is_hidden:
        raise Refusal(f"That would show on {character}'s sheet, so it cannot be rolled in secret.")
    event = ledger.record("consequence", text, **logged)
    if awaits_narrator:
        title, owed = f"Pay {character} {coins(came.pay)} for “{special_test}”", {"coin": came.pay}
        requests.ask(character, PAYOUT, title, by=ledger.by, key=str(event.pk), details=owed)
    return event


def _apply(ledger: Ledger, prepared: PreparedRoll, came: RollEffects) -> dict[str, Any]:
    """Returns what `take_back` needs."""
    numbers = {key: amount for key, amount in {**came.harm, "coin": came.pay}.items() if amount}
    for number, amount in numbers.items():
        ledger.add(number, amount)
    ledger.character.states = sorted(states.changed(prepared.sheet, came.states))
    return {"numbers": numbers, **states.difference(prepared.sheet.states, ledger.character.states)}


def _is_marked(ledger: Ledger, prepared: PreparedRoll) -> bool:
    """Whether the roll leaves anything on the sheet."""
    character, sheet, special_test = ledger.character, prepared.sheet, prepared.special_test
    return bool(
        ledger.changes
        or set(character.states) != sheet.states
        or set(character.used) != sheet.used
        or (
            special_test
            and (special_test.wait or special_test.failure_states or special_test.success_states)
        )
    )


def take_back(ledger: Ledger, event: Event) -> None:
    """What a roll led to, though not what was paid to make it."""
    character, undo = ledger.character, event.details["undo"]
    if payout := character.requests.filter(kind=PAYOUT, key=str(event.pk)).first():
        if not payout.is_waiting:
            raise Refusal("The Narrator has already answered for that roll's earnings.")
        requests.withdraw(payout, by=ledger.by)
    for number, amount in undo["numbers"].items():
        ledger.add(number, -amount)
    restore_states(character, event)


def restore_states(character: Character, event: Event) -> None:
    undo = event.details["undo"]
    character.states = sorted({*character.states, *undo["ended"]} - {*undo["began"]})


def pay_out(request: Request, by: Seat) -> None:
    ledger = Ledger.in_play(Character.objects.get(pk=request.subject_id), by)
    ledger.add("coin", request.details["coin"])
    roll = ledger.character.events.get(pk=request.key)
    ledger.record("award", f"{ledger.character} is paid.", for_player=False, follows=roll)


def _as_logged(
    prepared: PreparedRoll, result: Result, came: RollEffects, told: list[str]
) -> records.Record:
    rolled = records.of_test(result)
    if prepared.is_veiled:
        rolled["against"] = "a hidden number"
    elif prepared.fixes_difficulty and not prepared.special_test:
        rolled["against"] = f"Defense {result.difficulty}"
    # A scene sends its chosen target with every special test, even one that is aimed at nobody.
    target = (
        prepared.opponent if not prepared.special_test or prepared.special_test.against else None
    )
    return rolled | {
        "target": target.name if target else "",
        "blow": asdict(came.blow) | {"text": str(came.blow)} if came.blow else None,
        "riders": records.of_lines(came.extra_effects),
        "told": [*came.told, *told],
    }
