"""Tests rolled from the sheet, and what is paid to make them."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from campaigns.actions import one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.words import counted, listed
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import consequences, settings, spending_destiny
from characters.services.play.settings import NOBODY, SETTINGS, Others, Rolled, framed
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest, mark
from rules.sifrp.character import costs
from rules.sifrp.combat import harm
from rules.sifrp.economy.money import coins
from rules.sifrp.rolling import roll_options, special_tests
from rules.sifrp.rolling.plans import Plan, PreparedRoll


@one_action()
def roll_test(
    character: Character,
    plan: Plan,
    others: Others = NOBODY,
    *,
    audience: str = Audience.PUBLIC,
    by: Seat,
    dice: Dice = fair,
) -> list[Event]:
    """One event, or one for each arrow of a volley."""
    ledger = Ledger.in_play(character, by)
    prepared = framed(character, plan, others, ledger.book)
    if plan.roll_options:
        prepared = prepared.but(replace(prepared.plan, roll_options=plan.roll_options))
    taken = roll_options.check(prepared) if plan.roll_options else []
    if why := why_not(character, prepared, others, by):
        raise Refusal(why)
    _count_special_test(character, prepared, by)
    told, wasted = pay(ledger, prepared, taken, dice)
    # What is paid for is for one test, so it goes with the first arrow alone.
    paid_for = [
        roll_option.key
        for roll_option, _ in taken
        if roll_option.situation.costs or roll_option.situation.per
    ]
    volley, shots = str(uuid.uuid4()), []
    for shot in range(prepared.shots):
        each = without(prepared, paid_for if shot else wasted)
        details: dict[str, Any] = {
            "plan": asdict(each.plan),
            "opponent": others.opponent and str(others.opponent.pk),
            "healer": others.healer and str(others.healer.pk),
            "call": each.plan.call,
            "volley": volley,
            "shot": shot,
            "applied": [],
            **mark(dice),
        }
        result = each.test.roll(dice, each.difficulty)
        event = consequences.conclude(
            ledger,
            each,
            result,
            details,
            told=[] if shot else told,
            audience=audience,
            dice=for_the_rest(dice),
        )
        shots.append(Rolled(event, character, others, each, result))
    # Only once all are logged: a setting may change the character, whom the ledger still holds.
    for rolled in shots:
        settings.show(rolled, by)
    return [rolled.event for rolled in shots]


def why_not(character: Character, prepared: PreparedRoll, others: Others, seat: Seat) -> str:
    in_setting = (each.why_not(character, prepared, others, seat) for each in SETTINGS)
    dead = (harm.why_dead(each) for each in (prepared.sheet, prepared.healer) if each)
    return (
        next(filter(None, dead), "")
        or _why_not_today(character, prepared, seat)
        or next(filter(None, in_setting), "")
    )


def _why_not_today(character: Character, prepared: PreparedRoll, seat: Seat) -> str:
    """What stands in the way of a special test today. The Narrator need not wait for a recovery."""
    if not (special_test := prepared.special_test):
        return ""
    sheet = prepared.sheet
    if not special_tests.is_called_for(sheet, special_test):
        return "There is no call for that now."
    if special_test.per and prepared.plan.test in sheet.used:
        return f"That has been done this {special_test.per}."
    if special_test.mends in character.harmed_on and not seat.is_narrator:
        days = character.harmed_on[special_test.mends] + special_test.wait - seat.campaign.day
        if days > 0:
            return f"It is too soon: wait {counted(days, 'more day')}."
    fees = special_tests.stake_of(sheet, special_test, prepared.plan.stake) * costs.price_factor(
        sheet
    )
    if fees > character.coin:
        return f"The fees are {coins(fees)}, and {character} has {coins(character.coin)}."
    return ""


def _count_special_test(character: Character, prepared: PreparedRoll, by: Seat) -> None:
    if special_test := prepared.special_test:
        if special_test.per:
            character.used[prepared.plan.test] = special_test.per
        if special_test.wait:
            character.harmed_on[special_test.mends] = by.campaign.day


def pay(
    ledger: Ledger,
    prepared: PreparedRoll,
    taken: Iterable[tuple[roll_options.RollOption, int]],
    dice: Dice,
) -> tuple[list[str], list[str]]:
    """What there is to tell of it, and the keys of any options that were paid for in vain."""
    told, wasted = [], []
    for roll_option, count in taken:
        situation = roll_option.situation
        if situation.per:
            ledger.character.used[roll_option.key] = situation.per
        if situation.costs == "glory":
            ledger.add("glory", -count)
        elif situation.costs == "influence":
            ledger.add("intrigue_dice", -count)
        elif situation.costs:
            holds, line = spending_destiny.use_point(ledger, situation.costs, prepared.own, dice)
            if line:
                told.append(line)
            if not holds:
                wasted.append(roll_option.key)
    return told, wasted


def pay_for_the_house(
    ledger: Ledger,
    prepared: PreparedRoll,
    taken: Sequence[tuple[roll_options.RollOption, int]],
    dice: Dice,
) -> tuple[list[str], list[str]]:
    """The roll is the house's, so only the ledger can give a use back if it is undone."""
    for roll_option, _ in taken:
        if roll_option.situation.per:
            ledger.note_use(roll_option.key, listed(roll_option.sources))
    return pay(ledger, prepared, taken, dice)


def without(prepared: PreparedRoll, keys: list[str]) -> PreparedRoll:
    if not keys:
        return prepared
    kept = {key: count for key, count in prepared.plan.roll_options.items() if key not in keys}
    return prepared.but(replace(prepared.plan, roll_options=kept))
