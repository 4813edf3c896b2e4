"""Making a character's test, and what is paid for it. The caller holds the lock."""

from collections.abc import Iterable, Mapping

from campaigns.ledger import relies_on, save
from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.words import counted
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import consequences, spending_destiny
from characters.services.play.consequences import Rolled as Rolled
from characters.services.play.preparing import Others, without
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.character import costs
from rules.sifrp.combat import harm
from rules.sifrp.economy.money import coins
from rules.sifrp.rolling import roll_options, special_tests
from rules.sifrp.rolling.plans import PreparedRoll


def roll(
    ledger: Ledger,
    prepared: PreparedRoll,
    others: Others,
    *,
    audience: str = Audience.PUBLIC,
    dice: Dice = fair,
) -> list[Rolled]:
    """One roll, or one for each arrow of a volley."""
    taken = roll_options.check(prepared) if prepared.plan.roll_options else []
    if why := why_not(ledger.character, prepared, ledger.by):
        raise Refusal(why)
    _count_special_test(ledger, prepared)
    said, wasted = pay(ledger, prepared, taken, dice)
    # What is paid for is for one test, so it goes with the first arrow alone.
    paid_for = [each.key for each, _ in taken if each.situation.costs or each.situation.per]
    shots = []
    for shot in range(prepared.shots):
        each = without(prepared, paid_for if shot else wasted)
        rolled = consequences.conclude(
            ledger,
            each,
            others,
            each.test.roll(dice, each.difficulty),
            audience=audience,
            dice=dice,
            real_dice=are_real(dice),
            told=[] if shot else said,
            shot=shot,
        )
        shots.append(rolled)
    return shots


def why_not(character: Character, prepared: PreparedRoll, seat: Seat) -> str:
    dead = (harm.why_dead(each) for each in (prepared.sheet, prepared.healer) if each)
    return next(filter(None, dead), "") or _why_not_today(character, prepared, seat)


def pay(
    ledger: Ledger,
    prepared: PreparedRoll,
    taken: Iterable[tuple[roll_options.RollOption, int]],
    dice: Dice,
) -> tuple[list[str], list[str]]:
    """What there is to tell of it, and the keys of any options that were paid for in vain."""
    said, wasted = [], []
    priced = [(each, count) for each, count in taken if each.situation.costs or each.situation.per]
    for roll_option, count in priced:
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
                said.append(line)
            if not holds:
                wasted.append(roll_option.key)
    if priced:
        save(ledger.character, by=ledger.by)  # Now, so that it is no part of the outcome.
    return said, wasted


def _why_not_today(character: Character, prepared: PreparedRoll, seat: Seat) -> str:
    """What stands in the way of a special test today."""
    if not (special_test := prepared.special_test):
        return ""
    sheet = prepared.sheet
    if not special_tests.is_called_for(sheet, special_test):
        return f"{character} does not need to roll “{special_test}” now."
    if special_test.per and prepared.plan.test in sheet.used:
        return f"“{special_test}” has already been done this {special_test.per}."
    if why := why_too_soon(character.harmed_on, special_test, seat):
        return why
    stake = special_tests.stake_of(sheet, special_test, prepared.plan.stake)
    if (fees := stake * costs.price_factor(sheet)) > character.coin:
        return f"The fees are {coins(fees)}, and {character} has {coins(character.coin)}."
    return ""


def why_too_soon(harmed_on: Mapping[str, int], recovery: SpecialTest, seat: Seat) -> str:
    """The Narrator need not wait."""
    if recovery.mends not in harmed_on or seat.is_narrator:
        return ""
    days = harmed_on[recovery.mends] + recovery.wait - seat.campaign.day
    return f"It is too soon to recover: wait {counted(days, 'more day')}." if days > 0 else ""


def _count_special_test(ledger: Ledger, prepared: PreparedRoll) -> None:
    if not (special_test := prepared.special_test):
        return
    character, by = ledger.character, ledger.by
    if special_test.per:
        character.used[prepared.plan.test] = special_test.per
        save(character, "used", by=by)
    if special_test.per == "month":
        relies_on(by.campaign, "month", by=by)  # The claim is that month's, and goes with it.
    if special_test.wait:
        ledger.begin_wait(special_test.mends)
