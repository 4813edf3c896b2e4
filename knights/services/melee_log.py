"""Telling an exchange, with the numbers of some fighters left out."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from dice.core.d20 import SIDES
from dice.core.pools import Die
from knights.melee_events import BlowsExchanged, FightRoll
from knights.services.privacy import without_reasons
from rules.pendragon import rolling
from rules.pendragon.combat.outcomes import D20Step, Exchange, Said, ThrowStep
from rules.pendragon.sheet import Sheet

UNNAMED = "Someone"


def for_everyone(
    exchange: Exchange,
    closed: Collection[str],
    known: Mapping[str, Sheet],
    hidden: Collection[str] = (),
) -> tuple[BlowsExchanged, str]:
    """`closed` are the keys of those whose numbers are secret. `known` are sheets as known.

    The log names the `hidden`, since the players face them, but a chat does not.
    """
    rolls = tuple(
        _roll(exchange, step, known.get(step.who))
        for step in exchange.steps
        if not isinstance(step, Said) and step.who not in closed
    )
    unnamed = _told(exchange, closed, hidden) if hidden else ""
    payload = BlowsExchanged(rolls=rolls, unnamed=unnamed, real_dice=exchange.has_real_dice)
    return payload, _told(exchange, closed)


def withheld(exchange: Exchange, who: str) -> tuple[BlowsExchanged, str]:
    """What `for_everyone` leaves out about one of the closed. The text is empty for nothing."""
    steps = [each for each in exchange.steps if each.who == who]
    rolls = tuple(_roll(exchange, each) for each in steps if not isinstance(each, Said))
    said = [
        _named(exchange, each, each.text)
        for each in steps
        if isinstance(each, Said) and each.text != each.plain
    ]
    heading = f"{_name(exchange, who)}’s dice." if rolls else ""
    return BlowsExchanged(rolls=rolls), " ".join(said) or heading


def _name(exchange: Exchange, who: str) -> str:
    return exchange.fates[who].fighter.name


def _told(exchange: Exchange, closed: Collection[str], hidden: Collection[str] = ()) -> str:
    """Each blow starts a line, which goes on with what came of it."""
    told = ""
    for step in exchange.steps:
        if isinstance(step, Said) and (text := step.plain if step.who in closed else step.text):
            told += ("\n" if step.foe else " ") + _named(exchange, step, text, hidden)
    return told.strip()


def _named(exchange: Exchange, step: Said, text: str, hidden: Collection[str] = ()) -> str:
    """In one pass, so that a name that looks like a placeholder stays as it is."""

    def name(found: re.Match[str]) -> str:
        key = step.foe if found[0] == "{foe}" else step.who
        if key in hidden:
            return UNNAMED.lower() if found.start() else UNNAMED
        return _name(exchange, key)

    return re.sub(r"\{who\}|\{foe\}", name, text)


def _roll(exchange: Exchange, step: D20Step | ThrowStep, known: Sheet | None = None) -> FightRoll:
    who = _name(exchange, step.who)
    if isinstance(step, ThrowStep):
        return FightRoll(
            who=who,
            name=step.name,
            value=step.thrown.notation,
            dice=step.thrown.dice,
            outcome=step.outcome,
            lines=step.lines,
            is_unconfirmed=step.is_unconfirmed,
        )
    rolled, test = step.rolled, step.rolled.test
    if known and step.stat:
        fighter = exchange.fates[step.who].fighter
        stat = fighter.stat(step.stat)
        true, public = (set(rolling.prepare(each, stat).lines) for each in (fighter.sheet, known))
        told = tuple(each for each in test.lines if each not in true - public)
        test = without_reasons(test, replace(test, lines=told))
    counts = f", counts as {rolled.number}" if rolled.excess and rolled.succeeds else ""
    return FightRoll(
        who=who,
        name=test.name,
        foe=_name(exchange, step.foe) if step.foe else "",
        value=str(test.value),
        dice=(Die(rolled.face, sides=SIDES),),
        outcome=f"{rolled.grade}{counts}",
        lines=test.lines,
    )
