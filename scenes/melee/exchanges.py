"""Resolving a pair's round, or all that are left."""

from collections.abc import Mapping
from typing import Any

from campaigns import ledger
from campaigns.actions import one_action, separate_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from dice.core.source import Dice, fair
from dice.core.typed import Typed
from knights.services import melee
from rules.pendragon.combat import outcomes
from rules.pendragon.combat.exchange import resolve
from rules.pendragon.combat.fighters import Declared
from rules.pendragon.combat.real_dice import read
from scenes.melee import pairs, rounds
from scenes.melee.field import Chore, Field
from scenes.melee.lineup import Lineup, Turn
from scenes.models import Combatant
from scenes.services.common import announce, update

Fate = Combatant.Fate
# What an exchange reads, besides what it changes.
READ = ("foe", "fate", "is_mounted", "is_down", "situations", "modifier", "played_round")
DONE = {
    Chore.MOUNT: "mounts",
    Chore.DISMOUNT: "dismounts",
    Chore.REARM: "picks up the weapon",
    Chore.RELOAD: "reloads",
}


@one_action()
def play(combatant: Combatant, saw: str, faces: str = "", *, by: Seat, dice: Dice = fair) -> None:
    """A player's tap waits for any other player in the same group. The Narrator's does not."""
    field, me = rounds.taking_part(combatant, by)
    if field.lapsed and saw != field.version(me):
        # No page is told of a hidden foe's sheet. The answer to this tap shows what has changed.
        rounds.carry_on(field.scene, by)
        return
    if not (turn := field.turn_of(me)):
        raise Refusal(f"{me} has nothing more to do in this round.")
    if saw != field.version(me):
        raise Refusal("The fight has changed since this page was drawn. Check it, and tap again.")
    if faces:
        declared = field.declared_in(turn)
        read(declared[turn.index(me)], declared, Typed(faces))
    others = [e for e in turn if e != me and e.character.player_id and not field.is_ready(e)]
    if others and not by.is_narrator:
        update(me, by, resets=True, ready_for=saw, faces=faces)
        announce(f"{me} is ready, and waits for {listed(others)}.", by, ScenePart.TURN)
        return
    _resolve(field, turn, _typed(field, turn) | ({me.key: faces} if faces else {}), by, dice)
    rounds.carry_on(field.scene, by)


@one_action()
def resolve_the_rest(seen_round: int, *, by: Seat, dice: Dice = fair) -> None:
    """Each fights as they last chose. Each exchange can be undone alone."""
    field = rounds.current(by)
    if seen_round != field.scene.round:
        raise Refusal(f"Round {field.scene.round} has begun. Check the pairs, and tap again.")
    has_news = bool(field.turns_left or field.lapsed)
    while field.turns_left:
        turn = field.turns_left[0]
        _resolve(field, turn, _typed(field, turn), by, dice)
        field = Field(field.scene, by.campaign)
    if not (rounds.carry_on(field.scene, by) or has_news):
        raise Refusal("Nobody is paired. Change the pairs, or end the fight.")


def _typed(field: Field, turn: Turn) -> dict[str, str]:
    return {each.key: each.faces for each in turn if each.faces and field.is_ready(each)}


def _resolve(field: Field, turn: Turn, typed: Mapping[str, str], by: Seat, dice: Dice) -> None:
    declared = {each.key: each for each in field.declared_in(turn)}
    present = [field.by_key[key] for key in declared]
    with separate_action():
        ledger.relies_on(field.scene, "round", by=by)
        ledger.relies_on_all(((each, key) for each in present for key in READ), by=by)
        if len(turn) == 1 and not declared[turn[0].key].shoots:
            _alone(field, turn[0], by)
            return
        own = {key: Typed(faces) for key, faces in typed.items()}
        exchange = resolve(list(declared.values()), dice, typed=own)
        melee.apply(exchange, [each.character for each in present], by=by)
        for each in present:
            fate = exchange.fates[each.key]
            after: dict[str, Any] = {
                "is_mounted": bool(fate.fighter.horse),
                "is_down": fate.fighter.is_down,
                "criticals": sorted({*each.criticals, *fate.criticals}),
            }
            if each in turn:
                after |= _after_a_turn(field, each, declared[each.key], fate, by)
            update(each, by, **after)
        _remove_the_beaten(field, exchange, by)


def _alone(field: Field, each: Combatant, by: Seat) -> None:
    if not (done := _chore_done(field, each, by)):
        announce(f"{each} waits.", by, ScenePart.TURN)
    after: dict[str, Any] = {"played_round": field.scene.round, "is_down": False, "tactic": ""}
    if each.weapon not in (weapon.slug for weapon in field.usable(each)):
        after["weapon"] = ""
    update(each, by, **after | done)


def _after_a_turn(
    field: Field, each: Combatant, declared: Declared, fate: outcomes.Fate, by: Seat
) -> dict[str, Any]:
    """Whoever began the round on the ground is up by its end."""
    fought = (str(field.by_key[key].pk) for key in declared.foes)
    is_skill = fate.skill.startswith("skill:")
    after: dict[str, Any] = {
        "played_round": field.scene.round,
        "is_down": fate.is_down,
        "has_closed": bool(field.opponents(each)),
        "dropped": sorted(fate.fighter.dropped),
        "reloading": fate.fighter.reloading,
        "fought": sorted({*each.fought, *fought}),
        "skills_used": sorted({*each.skills_used, *[fate.skill] * is_skill}),
    }
    if declared.tactic.charges or fate.has_evaded or fate.broken:
        after |= {"weapon": "", "tactic": ""}
    elif fate.reloading and not field.opponents(each):
        after["tactic"] = Chore.RELOAD
    elif declared.weapon and not field.chore(each):
        after |= {"weapon": declared.weapon.slug, "tactic": declared.tactic.slug}
    return after if fate.out or fate.is_down else after | _chore_done(field, each, by)


def _chore_done(field: Field, each: Combatant, by: Seat) -> dict[str, Any]:
    if not (chore := field.chore(each)):
        return {}
    announce(f"{each} {DONE[chore]}.", by)
    changes: dict[Combatant.Chore, dict[str, Any]] = {
        Chore.MOUNT: {"is_mounted": True},
        Chore.DISMOUNT: {"is_mounted": False},
        Chore.REARM: {"dropped": [], "weapon": next(iter(each.dropped), "")},
        Chore.RELOAD: {"reloading": each.reloading - 1},
    }
    goes_on = chore == Chore.RELOAD and each.reloading > 1
    return {"weapon": each.weapon, "tactic": chore if goes_on else ""} | changes[chore]


def _remove_the_beaten(field: Field, exchange: outcomes.Exchange, by: Seat) -> None:
    victors = {key: who for who, fate in exchange.fates.items() for key in fate.beat}
    away = []
    for key, fate in exchange.fates.items():
        each, victor = field.by_key[key], field.by_key.get(victors.get(key, ""))
        if fate.out:
            update(each, by, was_shot=bool(victor and exchange.fates[victor.key].has_shot))
            is_awake = fate.out == outcomes.Out.STOPPED
            rounds.put_out(each, Fate.STOPPED if is_awake else Fate.DOWN, by, victor)
        elif fate.has_evaded and not (each.character.player_id or field.usable(each)):
            rounds.put_out(each, Fate.FLED, by)
        elif fate.has_evaded:
            update(each, by, stays_back=True)
            away.append(key)
    lineup = Lineup(field.scene, by.campaign)
    pairing = lineup.pairing
    for key in away:
        pairing = pairing.released(key)
    pairs.store(lineup, pairing, by)
