"""Storing who faces whom. The caller holds the lock, and logs a line."""

from collections.abc import Collection
from typing import Any

from campaigns.models import Seat
from campaigns.words import listed
from rules.pendragon.combat.pairing import Pairing
from scenes.melee.lineup import Lineup
from scenes.models import Combatant
from scenes.services.common import update


def store(lineup: Lineup, pairing: Pairing, by: Seat) -> str:
    """Returns a sentence for each group that has gained someone."""
    was = {each.pk: each.foe_id for each in lineup.everyone}
    newly = set()
    for each in lineup.everyone:
        foe = lineup.by_key.get(pairing.foes.get(each.key, ""))
        if (foe and foe.pk) == each.foe_id:
            continue
        changes: dict[str, Any] = {"foe": foe}
        if not foe or was[foe.pk] != each.pk:
            changes["has_closed"] = False
        if foe and was[foe.pk] != each.pk:
            newly.add(each.key)
            changes |= _closing(lineup, each)
        update(each, by, **changes)
    groups = ([lineup.by_key[key] for key in g] for g in pairing.groups if newly.intersection(g))
    return " ".join(f"{first} faces {listed(others)}." for first, *others in groups)


def fill(lineup: Lineup, by: Seat, seeking: Collection[str] | None = None) -> str:
    """Gives a foe to those of `seeking` who have none, or else to everyone who has none."""
    fresh = [each for each in lineup.standing if not lineup.has_played(each)]
    among = {each.key for each in fresh if not each.stays_back}
    wanting = among if seeking is None else among.intersection(seeking)
    exposed = {each.key for each in fresh if _is_exposed(lineup, each)}
    return store(lineup, lineup.pairing.filled(among | exposed, wanting), by)


def _is_exposed(lineup: Lineup, each: Combatant) -> bool:
    """An archer with no ally in front is reached after a round, or could shoot for ever."""
    in_front = (e for e in lineup.standing if not (e.stays_back or e in lineup.foes(each)))
    return bool(each.played_round and lineup.faced_by(each)) and not any(in_front)


def _closing(lineup: Lineup, each: Combatant) -> dict[str, Any]:
    """Nobody goes on shooting or reloading by default once a foe is upon them."""
    weapon = lineup.book.weapons.get(each.weapon)
    changes: dict[str, Any] = {"stays_back": False}
    if weapon and weapon.is_missile:
        changes["weapon"] = ""
    if each.tactic in Combatant.Chore.values:
        changes["tactic"] = ""
    return changes
