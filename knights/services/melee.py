"""Knights as fighters, and what an exchange does to their sheets."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import prefetch_related_objects

from campaigns.actions import lock, one_action
from campaigns.events import Harmed
from campaigns.ledger import relies_on_all
from campaigns.models import Audience, Event, Role, Seat
from campaigns.services.log import record
from knights.gear import belonging_for, gear_of
from knights.ledger import KnightLedger
from knights.models import NUMBER_ROWS, Knight
from knights.services import melee_log, privacy
from knights.services.health.harm import enter_wound, pass_out
from rules.pendragon.combat.arms import HONOR
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.combat.outcomes import Exchange, Fate, Out
from rules.pendragon.gear import weapon_of
from rules.pendragon.rulebook import Rulebook


def prefetch(knights: Sequence[Knight]) -> None:
    """After this, `fighter` makes no query."""
    prefetch_related_objects(knights, *NUMBER_ROWS, "belongings", "wounds")


def fighter(knight: Knight, book: Rulebook, *, mounted: bool = False, **state: Any) -> Fighter:
    """`state` is what the fight keeps: `is_down`, `dropped`, `reloading`, or a chosen `horse`."""
    gear = gear_of(knight, book)
    horse = gear.horses[0] if mounted and gear.horses else None
    wounds = tuple(each.left for each in knight.wounds.all())
    made = Fighter(str(knight.pk), knight.sheet(book), gear, wounds, horse)
    return replace(made, has_rerolled=knight.has_rerolled, **state)


def as_known(knight: Knight, made: Fighter) -> Fighter:
    """For another player's odds: without what only a private passion roll tells of."""
    return replace(made, sheet=privacy.as_known(knight, made.sheet))


@one_action()
def apply(
    exchange: Exchange,
    knights: Iterable[Knight],
    *,
    by: Seat,
    loses_weapons: bool = True,
    secret: Collection[str] = (),
) -> list[Event]:
    """Enters each knight's fate, and logs the exchange. The first event is the one for everyone.

    The caller has read the knights under the lock. A fighter who is no knight is only logged,
    and as a hidden foe if their key is in `secret`.
    """
    lock(by)
    by_key = {str(each.pk): each for each in knights}
    present = {key: by_key[key] for key in exchange.fates if key in by_key}
    loses_weapons = loses_weapons and not exchange.terms.is_blunted
    known = {
        key: privacy.as_known(each, exchange.fates[key].fighter.sheet)
        for key, each in present.items()
        if each.is_open
    }
    ledgers = {
        key: enter(each, exchange.fates[key], by=by, loses_weapons=loses_weapons)
        for key, each in present.items()
    }
    hidden = [*secret, *(key for key, each in present.items() if not each.is_known)]
    closed = {*secret, *present} - known.keys()
    payload, text = melee_log.for_everyone(exchange, closed, known, hidden)
    # The log names whoever tapped, so the line is about their own knight if they have one here.
    first = min(known, key=lambda key: present[key].player_id != by.pk, default="")
    target = next((each for key, each in present.items() if key != first), None)
    if first:
        events = [ledgers.pop(first).record(payload, text, target=target)]
    else:
        events = [record(by, payload, text, target=target)]
    for key, ledger in ledgers.items():
        rest, said = melee_log.withheld(exchange, key)
        if key not in known and said:
            events.append(ledger.record(rest, said, for_player=False))
        elif ledger.lines:
            events.append(ledger.record(Harmed(), _state(exchange.fates[key]), for_player=False))
    return [*events, *(each for key in secret if (each := _log_in_secret(exchange, key, by)))]


def _log_in_secret(exchange: Exchange, key: str, by: Seat) -> Event | None:
    """As the Narrator's line, since no player may write a secret one."""
    payload, text = melee_log.withheld(exchange, key)
    if not text:
        return None
    narrators = Seat.objects.filter(campaign=by.campaign_id, role=Role.NARRATOR)
    return record(by if by.is_narrator else narrators[0], payload, text, audience=Audience.SECRET)


def enter(knight: Knight, fate: Fate, *, by: Seat, loses_weapons: bool = True) -> KnightLedger:
    """Changes the sheet, and logs nothing. The ledger has the lines for an event."""
    ledger = KnightLedger(knight, by)
    if fate.out:
        # Earlier wounds are part of the reason.
        relies_on_all(((each, "left") for each in knight.wounds.all()), by=by)
    for hurt in fate.wounds:
        enter_wound(ledger, hurt.size, hurt.cause)
    for key in fate.losses:
        ledger.shift(key, -1)
    if fate.out == Out.UNCONSCIOUS:
        pass_out(ledger)
    if fate.honor:
        ledger.shift(f"passion:{HONOR}", -fate.honor)
    if fate.has_rerolled:
        ledger.alter("Romantic re-roll", "used", knight, has_rerolled=True)
    if loses_weapons and fate.broken and (row := belonging_for(knight, fate.broken, ledger.book)):
        is_stand_in = weapon_of(row, ledger.book) != fate.broken
        ledger.lose(row.name + f" (used as a {fate.broken.name.lower()})" * is_stand_in, row)
    if ledger.lines:
        prefetch([knight])
        knight.refresh_from_db(fields=["wounds", "belongings"])
    return ledger


def _state(fate: Fate) -> str:
    after = fate.fighter
    return f"{after.name} has {after.hit_points} of {after.derived.hit_points} Hit Points."
