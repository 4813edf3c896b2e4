"""Giving up command of a host, and taking it."""

from battles.models import Combatant, Host, Leader, Step
from battles.people import roster
from battles.people.roster import Place, update
from battles.people.telling import tell
from campaigns import ledger
from campaigns.models import ScenePart, Seat
from rules.sifrp.warfare import hosts
from rules.sifrp.warfare.field import State


def most_sub_commanders(host: Host) -> int:
    """Once players watch, a new post would tell them of a hidden unit."""
    units = host.units.filter(has_left=False, cadre_of=None).exclude(state=State.DESTROYED)
    counted = units if host.battle.step == Step.SETUP else units.filter(is_hidden=False)
    return hosts.most_sub_commanders(counted.count())


def has_vacancy(host: Host) -> bool:
    posts = list(host.leaders.filter(has_command=True).values_list("is_commander", flat=True))
    return True not in posts or posts.count(False) < most_sub_commanders(host)


def give_up(place: Place, by: Seat) -> None:
    """The sub-commander of highest Status replaces a commander. Warfare breaks a tie."""
    if not (place.leader and place.leads):
        return
    was_commander = place.leader.is_commander
    update(place.leader, by, has_command=False, is_commander=False)
    if not was_commander:
        return
    heirs = [
        each
        for each in roster.places(place.battle, place.book)
        if each.combatant.host_id == place.combatant.host_id and each.leads and not each.is_down
    ]
    heir = max(heirs, key=_claim, default=None)
    if heir and heir.leader:
        update(heir.leader, by, is_commander=True)
        _announce(heir.combatant, "commander", by)


def take(place: Place, by: Seat) -> None:
    """The commander's post, if that is vacant."""
    combatant = place.combatant
    is_commander = not combatant.host.leaders.filter(is_commander=True).exists()
    if place.leader:
        update(place.leader, by, has_command=True, is_commander=is_commander)
    else:
        leader = Leader(host=combatant.host, character=combatant.character)
        leader.is_commander = is_commander
        ledger.save(leader, by=by)
    _announce(combatant, "commander" if is_commander else "a sub-commander", by)


def _claim(place: Place) -> tuple[int, int]:
    return place.own.sheet.rank("status"), place.own.sheet.rank("warfare")


def _announce(combatant: Combatant, post: str, by: Seat) -> None:
    part = ScenePart.RESULT if post == "commander" else ScenePart.ORDINARY
    tell(combatant, f"is now {post} of {combatant.host}", by, shows=True, part=part)
