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
from characters.services import consequences, destiny, settings
from characters.services.settings import NOBODY, SETTINGS, Others, Rolled, framed
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest, mark
from rules.sifrp import costs, deeds, harm, ticks
from rules.sifrp.money import coins
from rules.sifrp.plans import Plan, Prepared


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
    if plan.ticks:
        prepared = prepared.but(replace(prepared.plan, ticks=plan.ticks))
    taken = ticks.check(prepared) if plan.ticks else []
    if why := why_not(character, prepared, others, by):
        raise Refusal(why)
    _count_deed(character, prepared, by)
    told, wasted = pay(ledger, prepared, taken, dice)
    # What is paid for is for one test, so it goes with the first arrow alone.
    paid_for = [tick.key for tick, _ in taken if tick.situation.costs or tick.situation.per]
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


def why_not(character: Character, prepared: Prepared, others: Others, seat: Seat) -> str:
    in_setting = (each.why_not(character, prepared, others, seat) for each in SETTINGS)
    dead = (harm.why_dead(each) for each in (prepared.sheet, prepared.healer) if each)
    return (
        next(filter(None, dead), "")
        or _why_not_today(character, prepared, seat)
        or next(filter(None, in_setting), "")
    )


def _why_not_today(character: Character, prepared: Prepared, seat: Seat) -> str:
    """What stands in the way of a deed today. The Narrator need not wait for a recovery."""
    if not (deed := prepared.deed):
        return ""
    sheet = prepared.sheet
    if not deeds.is_called_for(sheet, deed):
        return "There is no call for that now."
    if deed.per and prepared.plan.test in sheet.used:
        return f"That has been done this {deed.per}."
    if deed.mends in character.harmed_on and not seat.is_narrator:
        days = character.harmed_on[deed.mends] + deed.wait - seat.campaign.day
        if days > 0:
            return f"It is too soon: wait {counted(days, 'more day')}."
    fees = deeds.stake_of(sheet, deed, prepared.plan.stake) * costs.price_factor(sheet)
    if fees > character.coin:
        return f"The fees are {coins(fees)}, and {character} has {coins(character.coin)}."
    return ""


def _count_deed(character: Character, prepared: Prepared, by: Seat) -> None:
    if deed := prepared.deed:
        if deed.per:
            character.used[prepared.plan.test] = deed.per
        if deed.wait:
            character.harmed_on[deed.mends] = by.campaign.day


def pay(
    ledger: Ledger, prepared: Prepared, taken: Iterable[tuple[ticks.Tick, int]], dice: Dice
) -> tuple[list[str], list[str]]:
    """What there is to tell of it, and the keys of any ticks that were paid for in vain."""
    told, wasted = [], []
    for tick, count in taken:
        situation = tick.situation
        if situation.per:
            ledger.character.used[tick.key] = situation.per
        if situation.costs == "glory":
            ledger.add("glory", -count)
        elif situation.costs == "influence":
            ledger.add("intrigue_dice", -count)
        elif situation.costs:
            holds, line = destiny.use_point(ledger, situation.costs, prepared.own, dice)
            if line:
                told.append(line)
            if not holds:
                wasted.append(tick.key)
    return told, wasted


def pay_for_the_house(
    ledger: Ledger, prepared: Prepared, taken: Sequence[tuple[ticks.Tick, int]], dice: Dice
) -> tuple[list[str], list[str]]:
    """The roll is the house's, so only the ledger can give a use back if it is undone."""
    for tick, _ in taken:
        if tick.situation.per:
            ledger.note_use(tick.key, listed(tick.sources))
    return pay(ledger, prepared, taken, dice)


def without(prepared: Prepared, keys: list[str]) -> Prepared:
    if not keys:
        return prepared
    kept = {key: count for key, count in prepared.plan.ticks.items() if key not in keys}
    return prepared.but(replace(prepared.plan, ticks=kept))
