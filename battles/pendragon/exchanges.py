"""Entering an exchange between a knight and a foe from the catalog."""

from battles.pendragon.commanders import note_critical
from battles.pendragon.state import Member, State
from campaigns import ledger
from campaigns.models import Event, Seat
from knights.services import melee
from rules.pendragon.battle.foes import FOE
from rules.pendragon.catalog import Foe
from rules.pendragon.combat.outcomes import Exchange


def enter(state: State, member: Member, foe: Foe, exchange: Exchange, by: Seat) -> Event:
    """Returns the event for everyone. By the next round, anyone is up and armed again."""
    knight, fate = member.knight, exchange.fates[member.fighter.key]
    member.row.is_unhorsed |= fate.is_unhorsed
    member.row.out = fate.out
    ledger.save(member.row, by=by)
    for key in fate.criticals:
        note_critical(state.battle, knight, key, by)
    return melee.apply(exchange, [knight], by=by, secret=[FOE] if foe.is_secret else [])[0]
