"""What a combatant chooses between exchanges: arms, a foe, or to give up."""

from collections.abc import Mapping
from typing import Any

from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from rules.pendragon.combat import choices
from rules.pendragon.combat.catalog import Weapon
from rules.pendragon.combat.modifiers import skill_to_split
from scenes.melee import pairs, rounds
from scenes.melee.field import ATTACK, Chore, Field
from scenes.melee.lineup import Lineup
from scenes.models import Combatant
from scenes.services.common import announce, confide, update

Fate = Combatant.Fate


@one_action()
def declare(
    combatant: Combatant,
    weapon: str,
    tactic: str,
    foe: str = "",
    shares: Mapping[str, int] | None = None,
    rerolls: bool = False,
    *,
    by: Seat,
) -> None:
    """`foe` is the key of whom they try to hurt. `shares` leave out one foe, who gets the rest."""
    field, me = rounds.taking_part(combatant, by)
    was = field.declared(me)
    changes = _arms(field, me, _carried(field, me, weapon), tactic)
    update(me, by, resets=True, rerolls=rerolls, **changes)
    if foe:
        _aim(field, me, foe, by)
    field = Field(field.scene, by.campaign)
    now = field.declared(me := field.by_key[me.key])
    is_same_split = now.stat == was.stat
    update(me, by, resets=True, shares=_split(field, me, shares or {}) if is_same_split else {})
    way = str(now.tactic) if now.tactic.charges else f"{now.weapon or 'No weapon'}, {now.tactic}"
    doing = chore.label if (chore := field.chore(me)) else way
    confide(f"{me} chooses: {doing}.", me, by, ScenePart.TURN)
    rounds.carry_on(field.scene, by)


def _carried(field: Field, me: Combatant, slug: str) -> Weapon | None:
    fighter = field.fighters[me.key]
    if not slug:
        return field.declared(me).weapon
    if not (weapon := next((e for e in choices.weapons_of(fighter) if e.slug == slug), None)):
        raise Refusal(f"{me} does not carry that weapon.")
    if why := choices.why_not_weapon(fighter, weapon):
        raise Refusal(why)
    return weapon


def _arms(field: Field, me: Combatant, weapon: Weapon | None, slug: str) -> dict[str, Any]:
    """If a new weapon does not suit the old tactic, the tactic gives way."""
    if slug in Chore.values:
        if slug not in field.chores(me):
            raise Refusal(f"{me} cannot do that now.")
        return {"tactic": slug}
    if not (tactic := field.book.tactics.get(slug or ATTACK)):
        raise Refusal("Tactic: That is not one of the choices.")
    if tactic != (was := field.declared(me)).tactic:
        if was.tactic.charges and weapon == was.weapon:
            weapon = choices.usual_weapon(was.fighter)
        weapon = field.weapon_for(me, tactic, weapon)
        if why := field.why_not(me, weapon, tactic):
            raise Refusal(why)
    elif field.why_not(me, weapon, tactic):
        tactic = field.book.tactics[ATTACK]
    return {"weapon": weapon.slug if weapon else "", "tactic": tactic.slug}


def _aim(field: Field, me: Combatant, key: str, by: Seat) -> None:
    opponents, foe = field.opponents(me), field.by_key.get(key)
    if not foe or foe not in (opponents or field.foes(me)):
        raise Refusal("That foe is no longer within reach. Choose another.")
    update(me, by, resets=True, **{"foe" if opponents else "target": foe})


def _split(field: Field, me: Combatant, shares: Mapping[str, int]) -> dict[str, int]:
    declared = field.declared(me)
    others = [key for key in declared.foes if key not in shares]
    if not shares or len(others) != 1 or len(shares) != len(declared.foes) - 1:
        return {}
    skill = skill_to_split(declared.fighter, declared.stat)
    if (rest := skill - sum(shares.values())) < 0:
        raise Refusal(f"The shares of {declared.stat.name} can total at most {skill}.")
    return {others[0]: rest, **shares}


@one_action()
def pair(combatant: Combatant, foe: str, *, by: Seat) -> None:
    """With no foe, they stay back. A player chooses only while nobody is upon them."""
    field, me = rounds.taking_part(combatant, by)
    if field.opponents(me) and not by.is_narrator:
        raise Refusal(f"{me} is in melee. Win an Evade to get away, or ask the Narrator.")
    if not foe:
        pairs.store(field, field.pairing.released(me.key), by)
        update(me, by, stays_back=True, weapon=field.missile(me), tactic="")
        text = f"{me} stays back from the melee."
    else:
        other = field.by_key.get(foe)
        if not other or other not in within_reach(field, me, by):
            raise Refusal("That foe is not within reach. Choose another.")
        if why := why_not_pair(field, me, other):
            raise Refusal(why)
        text = (
            pairs.store(field, field.pairing.paired(me.key, foe), by) or f"{me} turns to {other}."
        )
    announce(text, by, ScenePart.TURN)
    rounds.carry_on(field.scene, by)


def why_not_pair(lineup: Lineup, me: Combatant, foe: Combatant) -> str:
    """Someone who will not roll again in this round must not take a share of a foe's skill."""
    if lineup.has_played(me) and not lineup.has_played(foe):
        return f"{me} has fought in this round, and can face {foe} in the next."
    return lineup.pairing.why_not(me.key, foe.key)


def within_reach(lineup: Lineup, me: Combatant, seat: Seat) -> list[Combatant]:
    """Only the Narrator can say that someone who stays back is caught."""
    return [each for each in lineup.foes(me) if seat.is_narrator or not each.stays_back]


@one_action()
def give_up(combatant: Combatant, fate: Fate, *, by: Seat) -> None:
    """A player can yield at any time, and flee once nobody is upon them."""
    field, me = rounds.taking_part(combatant, by)
    opponents = field.opponents(me)
    if not by.is_narrator and fate != Fate.YIELDED and (opponents or fate != Fate.FLED):
        raise Refusal(f"{me} can yield, or win an Evade and then flee.")
    is_beaten = fate in (Fate.YIELDED, Fate.DEFEATED)
    rounds.put_out(me, fate, by, opponents[0] if opponents and is_beaten else None)
    if text := pairs.fill(Lineup(field.scene, by.campaign), by, [each.key for each in opponents]):
        announce(text, by, ScenePart.TURN)
    rounds.carry_on(field.scene, by)
