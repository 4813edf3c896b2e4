"""Entering an exchange between a knight and a foe from the catalog."""

from battles.pendragon.commanders import note_critical
from battles.pendragon.state import Member, State
from campaigns import ledger
from campaigns.models import Audience, Event, Role, Seat
from campaigns.services.log import record
from knights.models import Knight
from knights.services import melee, melee_log, privacy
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
    if foe.is_secret:
        return _against_a_secret_foe(knight, exchange, by)
    return melee.apply(exchange, [knight], by=by)[0]


def _against_a_secret_foe(knight: Knight, exchange: Exchange, by: Seat) -> Event:
    """One that the Narrator added. Its dice are logged apart, as the Narrator's."""
    fate = exchange.fates[key := str(knight.pk)]
    known = {key: privacy.as_known(knight, fate.fighter.sheet)}
    payload, text = melee_log.for_everyone(exchange, [FOE], known, [FOE])
    event = melee.enter(knight, fate, by=by).record(payload, text)
    payload, text = melee_log.withheld(exchange, FOE)
    if text:
        narrators = Seat.objects.filter(campaign=by.campaign_id, role=Role.NARRATOR)
        record(by if by.is_narrator else narrators[0], payload, text, audience=Audience.SECRET)
    return event
