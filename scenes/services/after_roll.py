"""What a roll does to the scene once it has fallen: first its cost, then what comes of it."""

from campaigns.models import Audience, Seat
from characters.services.play.settings import Rolled
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.combat import turns_and_criticals
from rules.sifrp.rolling import roll_effects
from scenes.models import Step
from scenes.services import defeats, holds, mistakes, moves, pending_damage, sides, steps, turns
from scenes.services.acts import HELD_ATTACK, Act
from scenes.services.common import announce, confide, mark, unmark
from scenes.services.facts import fact


def witness(rolled: Rolled, by: Seat) -> None:
    event = rolled.event
    # The Narrator's secret roll for someone whom the players can see is no part of the scene.
    if event.audience == Audience.SECRET and not rolled.character.is_hidden:
        return
    if event.follows:
        mistakes.changing(event.follows, event, by)
    if not (act := Act.of(rolled.character, rolled.others, rolled.prepared)):
        return
    scene, about = act.roller.scene, {"actor": act.roller, "event": event}
    if not event.follows and event.details["shot"] == 0:
        with steps.noting(scene, Step.Kind.COST, relies_on=_relied_on(act), **about):
            _pay(act, by)
    if act.is_initiative or act.move or act.is_blow:
        with steps.noting(scene, Step.Kind.ROLL, **about):
            _resolve(act, rolled, by)
    if act.is_blow and act.target:
        sides.aim(act.roller, act.target)
    if rolled.prepared.special_test and rolled.prepared.special_test.mends:
        defeats.follow_sheet(rolled.character, event, by)
    if act.move and act.move.restores and act.target:
        defeats.follow_sheet(act.target.character, event, by)
    if event.follows:
        turns.carry_on(scene, by)
    if act.is_initiative and event.follows:
        first = scene.participants.filter(is_out=False).first()
        if first and not first.has_turn:
            mistakes.reopen_the_order(scene)
    if act.is_initiative or not scene.round:
        turns.begin_if_ready(scene, by)


def _relied_on(act: Act) -> list[str]:
    """The facts of the scene that this roll is built on."""
    roller, target, move, prepared = act.roller, act.target, act.move, act.prepared
    own, theirs = turns_and_criticals.leans_on(prepared)
    found = [fact(roller, "states", key) for key in own]
    found += [fact(roller, "boons", key) for key in prepared.plan.granted if key in roller.boons]
    if act.grip:
        found.append(fact(act.grip.target, "held_by", holds.key(act.grip.hold, roller)))
    if not target:
        return found
    found += [fact(target, "states", key) for key in theirs]
    if move and move.inflicts:
        found.append(fact(target, "states", move.inflicts))
    if prepared.setup.technique:
        found += [fact(roller, "technique"), fact(roller, "disposition")]
    if prepared.setup.technique or (move and move.reads):
        found += [fact(roller, "has_read", target.pk), fact(target, "disposition")]
    return found


def _pay(act: Act, by: Seat) -> None:
    roller, prepared = act.roller, act.prepared
    had = dict(roller.boons)
    for key in prepared.plan.granted:
        if not prepared.built.context.source_of(EffectTarget.ALLOW, f"keeping-{key}"):
            roller.boons.pop(key, None)
    roller.save(update_fields=["boons"])
    if roller.boons != had and not (act.is_initiative or act.move or act.is_blow):
        confide(f"That test used up what waited for {roller}’s next one.", roller, by)
    if act.move:
        moves.spend(roller, prepared.own, act.move)
    elif act.is_blow and not act.is_free:
        _pay_for_blow(act)
    if act.is_blow and prepared.setup.technique:
        if not roller.technique:
            mark(roller, turns_and_criticals.opening(prepared), by)
        roller.technique = prepared.setup.technique.slug
        roller.save(update_fields=["technique"])


def _pay_for_blow(act: Act) -> None:
    """The dice that a divided attack sets aside go at other targets, within the same action."""
    roller, prepared = act.roller, act.prepared
    if roller.attacks_left:
        roller.attacks_left = max(roller.attacks_left - prepared.test.pool.test_dice, 0)
    else:
        if actions := act.actions:
            roller.actions_used += actions
            roller.has_attacked = True
        else:
            unmark(roller, lambda key: key == HELD_ATTACK)
        roller.attacks_left = prepared.built.context.total(EffectTarget.SET_ASIDE)
    roller.save(update_fields=["actions_used", "has_attacked", "attacks_left"])


def _resolve(act: Act, rolled: Rolled, by: Seat) -> None:
    if act.is_initiative:
        turns.place(act.roller, rolled.result.total, by)
        # The roll itself may be secret, and makes no page look again.
        announce(f"{act.roller} has rolled initiative.", by)
    elif act.move:
        _resolve_move(act, act.move, rolled, by)
    elif act.target:
        pending_damage.deal(rolled, act.roller, act.target, by)


def _resolve_move(act: Act, move: Move, rolled: Rolled, by: Seat) -> None:
    roller, result = act.roller, rolled.result
    works = result.degrees >= move.from_degrees
    aimed = f" at {act.target}" if move.needs_target else ""
    verdict = (" It works." if works else " It fails.") if move.from_degrees else ""
    # A hidden character's own roll is secret, and an open one's changes what pages show.
    announce(f"{roller}: {move}{aimed}.{verdict}", by)
    if grip := act.grip:
        moves.wrench(roller, move, grip, result.degrees, by)
        pending_damage.deal_by_hold(rolled, roller, move, grip)
    elif works and not move.holding:
        assert act.prepared.special_test
        amount = roll_effects.amount_of(act.prepared, act.prepared.special_test, result)
        moves.take_effect(roller, move, amount, by)
        if act.target:
            moves.affect(act.target, rolled.event, roller, move, amount, by)
    if move.grants_to == "allies":
        turns.place(roller, 0, by)
