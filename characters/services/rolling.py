"""Tests rolled from the sheet, and changed afterwards."""

import uuid
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, Protocol

from django.db import transaction

from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.words import counted
from characters.ledger import Ledger
from characters.models import Character
from characters.services import consequences, destiny
from dice import records
from dice.core.source import Dice, fair
from dice.core.tests import Result
from dice.core.typed import for_the_rest, mark
from rules.sifrp import amendments, costs, deeds, ticks
from rules.sifrp.derived import Derived
from rules.sifrp.money import coins
from rules.sifrp.plans import Plan, Prepared, prepare
from rules.sifrp.rulebook import Rulebook

LONGEST_VOLLEY = 12  # Events: three arrows, each changed three times.


@dataclass(frozen=True)
class Others:
    """The other characters in a roll."""

    opponent: Character | None = None
    healer: Character | None = None


NOBODY = Others()


class Setting(Protocol):
    """Something that rolls happen within, such as a scene. The apps above register them."""

    def opponents(self, character: Character) -> Iterable[uuid.UUID]:
        """Characters who can be rolled against even if they are hidden."""

    def frame(self, character: Character, bare: Prepared, others: Others) -> Plan:
        """The plan, with what the setting settles. `bare` is it prepared as asked."""

    def why_not(
        self, character: Character, prepared: Prepared, others: Others, seat: Seat
    ) -> str: ...

    def witness(
        self,
        event: Event,
        character: Character,
        prepared: Prepared,
        result: Result,
        others: Others,
        by: Seat,
    ) -> None:
        """A roll has been logged. If it changes an earlier one, it `follows` that."""


SETTINGS: list[Setting] = []


def framed(character: Character, plan: Plan, others: Others, book: Rulebook) -> Prepared:
    """Prepared without its ticks, in whatever setting the character is in."""
    bare = prepared_for(character, replace(plan, ticks={}), others, book)
    for setting in SETTINGS:
        if (within := setting.frame(character, bare, others)) != bare.plan:
            bare = bare.but(within)
    return bare


def prepared_for(character: Character, plan: Plan, others: Others, book: Rulebook) -> Prepared:
    return prepare(
        Derived(character.sheet(book)),
        plan,
        opponent=others.opponent.sheet(book) if others.opponent else None,
        healer=others.healer.sheet(book) if others.healer else None,
    )


@transaction.atomic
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
    told, wasted = _pay(ledger, prepared, taken, dice)
    # What is paid for is for one test, so it goes with the first arrow alone.
    paid_for = [tick.key for tick, _ in taken if tick.situation.costs or tick.situation.per]
    volley, events, rolled = str(uuid.uuid4()), [], []
    for shot in range(prepared.shots):
        each = _without(prepared, paid_for if shot else wasted)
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
        events.append(
            consequences.conclude(
                ledger,
                each,
                result,
                details,
                told=[] if shot else told,
                audience=audience,
                dice=for_the_rest(dice),
            )
        )
        rolled.append((each, result))
    # Only once all are logged: a setting may change the character, whom the ledger still holds.
    for event, (each, result) in zip(events, rolled, strict=True):
        _show_settings(event, character, each, result, others, by)
    return events


@transaction.atomic
def amend_roll(
    character: Character, event: Event, key: str, *, by: Seat, dice: Dice = fair
) -> Event:
    """The roll stays in the log. A new event follows it, and takes over its consequences."""
    ledger = Ledger.in_play(character, by)
    if event not in open_rolls(character, by):
        raise Refusal("Only the latest roll can still be changed.")
    consequences.take_back(ledger, event)
    prepared, on_offer = _second_thoughts(character, event, ledger.book)
    amendment = next((each for each in on_offer if each.key == key), None)
    if not (prepared and amendment):
        raise Refusal("That cannot change this roll.")
    told, _ = _pay(ledger, prepared, [(amendment, 1)], dice)
    result = amendments.amend(prepared, records.to_result(event.details["roll"]), amendment, dice)
    details = event.details | {"applied": [*event.details["applied"], key]} | mark(dice)
    changed = consequences.conclude(
        ledger,
        prepared,
        result,
        details,
        told=told,
        audience=event.audience,
        dice=for_the_rest(dice),
        follows=event,
    )
    _show_settings(changed, character, prepared, result, _others_of(event), by)
    return changed


def open_rolls(character: Character, seat: Seat) -> list[Event]:
    """The character's latest roll as this seat knows it, until time moves on."""
    seen = Event.objects.seen_by(seat)
    latest = list(
        seen.filter(subject=character, details__has_key="volley").to_show()[:LONGEST_VOLLEY]
    )
    if not latest or seen.filter(kind="time", number__gt=latest[0].number).exists():
        return []
    changed = {event.follows_id for event in latest}
    volley = (each for each in latest if each.details["volley"] == latest[0].details["volley"])
    return [each for each in volley if each.pk not in changed and not each.is_undone][::-1]


def amendments_to(character: Character, event: Event, book: Rulebook) -> list[ticks.Tick]:
    return _second_thoughts(character, event, book)[1]


def why_not(character: Character, prepared: Prepared, others: Others, seat: Seat) -> str:
    in_setting = (each.why_not(character, prepared, others, seat) for each in SETTINGS)
    return _why_not_today(character, prepared, seat) or next(filter(None, in_setting), "")


def _show_settings(
    event: Event, character: Character, prepared: Prepared, result: Result, others: Others, by: Seat
) -> None:
    for setting in SETTINGS:
        setting.witness(event, character, prepared, result, others, by)


def _others_of(event: Event) -> Others:
    opponent = event.details["opponent"]
    return Others(Character.objects.get(pk=opponent) if opponent else None)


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
    fees = deeds.stake_of(sheet, deed, prepared.plan.stake)
    if fees and (fees := fees * costs.price_factor(sheet)) > character.coin:
        return f"The fees are {coins(fees)}, and {character} has {coins(character.coin)}."
    return ""


def _count_deed(character: Character, prepared: Prepared, by: Seat) -> None:
    if deed := prepared.deed:
        if deed.per:
            character.used[prepared.plan.test] = deed.per
        if deed.wait:
            character.harmed_on[deed.mends] = by.campaign.day


def _pay(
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
            told += [line] * bool(line)
            wasted += [tick.key] * (not holds)
    return told, wasted


def _without(prepared: Prepared, keys: list[str]) -> Prepared:
    if not keys:
        return prepared
    kept = {key: count for key, count in prepared.plan.ticks.items() if key not in keys}
    return prepared.but(replace(prepared.plan, ticks=kept))


def _second_thoughts(
    character: Character, event: Event, book: Rulebook
) -> tuple[Prepared | None, list[ticks.Tick]]:
    details: dict[str, Any] = event.details
    if details["healer"]:
        return None, []  # The healer's result is binding.
    try:
        prepared = prepared_for(character, Plan(**details["plan"]), _others_of(event), book)
    except Refusal:
        return None, []  # The weapon or the quality is gone since.
    result = records.to_result(details["roll"])
    return prepared, amendments.offered(prepared, result, details["applied"])
