"""What a roll does to the scene once it has fallen: first its cost, then what comes of it."""

from campaigns import ledger
from campaigns.actions import outcome_of
from campaigns.models import Audience, Change, Event, ScenePart, Seat
from campaigns.problems import Refusal
from characters.ledger import STATE
from characters.services.horses import riding
from characters.services.play.rolling import Rolled
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.combat import roll_states
from rules.sifrp.rolling import roll_effects
from scenes.models import Blow
from scenes.services import defeats, moves, pending_damage, sides, states, turns
from scenes.services.common import announce, confide, in_open_scenes, update
from scenes.services.rolling.acts import HELD_ATTACK, Act, parties_to


def apply(rolled: Rolled, by: Seat) -> None:
    event, special_test = rolled.event, rolled.prepared.special_test
    # The Narrator's secret roll for someone whom the players can see is no part of the scene.
    if event.audience == Audience.SECRET and rolled.character.is_open:
        return
    if not (parties := parties_to(rolled.character, rolled.others)):
        return
    act = Act(*parties, rolled.prepared)
    scene = act.roller.scene
    if not (rolled.replaces or rolled.shot):
        _note_what_it_relies_on(act, by)
        _pay(act, by)
        if act.is_blow and act.target:
            sides.aim(act.roller, act.target, by)
    with outcome_of(event.pk):
        if act.is_initiative or act.move or act.is_blow:
            _resolve(act, rolled, by)
        if special_test and special_test.mends:
            defeats.follow_sheet(rolled.character, by)
        if act.move and act.move.restores and act.target:
            defeats.follow_sheet(act.target.character, by)
    if act.is_initiative or not scene.round:
        turns.begin_if_ready(scene, by)


def check_can_change(roll: Event) -> None:
    if Blow.objects.filter(roll=roll, is_answered=True).exists():
        raise Refusal("It is too late to change that roll: its result has already been applied.")
    if not (roller := in_open_scenes().filter(character=roll.subject_id).first()):
        return
    changes = Change.objects.in_force()
    in_scene = changes.filter(action=roll.action, row_id__in=[roller.pk, roller.scene_id]).first()
    if not (in_scene and turns.has_ended_a_turn(roller.scene)):
        return
    if changes.after(in_scene).filter(row_id=roller.pk, key="has_turn", after=True).exists():
        raise Refusal("It is too late to change that roll: it was made in an earlier turn.")


def _note_what_it_relies_on(act: Act, by: Seat) -> None:
    roller, target, move, prepared = act.roller, act.target, act.move, act.prepared
    own, theirs = roll_states.deciding_states(prepared)
    if move or act.is_blow:
        turns.act_in_turn(roller, by)
    ledger.relies_on(roller.character, *(STATE + key for key in own), by=by)
    granted = (f"granted:{key}" for key in prepared.plan.granted if key in roller.granted)
    ledger.relies_on(roller, *granted, by=by)
    if act.hold:
        ledger.relies_on(act.hold, "kind", by=by)
    if not target:
        return
    ledger.relies_on(target.character, *(STATE + key for key in theirs), by=by)
    if prepared.setup.arm and prepared.opponent:
        riding.rely_on_seat(roller.character, prepared.sheet, by)
        riding.rely_on_seat(target.character, prepared.opponent, by)
    if prepared.setup.technique:
        ledger.relies_on(roller, roller.disposition_key(target), by=by)
    if prepared.setup.technique or (move and move.reads):
        ledger.relies_on(target, target.disposition_key(roller), by=by)
        for each in roller.readings.filter(target=target):
            ledger.relies_on(each, "target", by=by)


def _pay(act: Act, by: Seat) -> None:
    roller, prepared = act.roller, act.prepared
    had = dict(roller.granted)
    for key in prepared.plan.granted:
        if not prepared.built.context.source_of(EffectTarget.ALLOW, f"keeping-{key}"):
            ledger.put(roller, f"granted:{key}", None, by=by)
    if roller.granted != had and not (act.is_initiative or act.move or act.is_blow):
        confide(f"That roll used up the bonus or penalty on {roller}’s next test.", roller, by)
    if act.move:
        moves.spend(roller, prepared.own, act.move, by)
    elif act.is_blow and not act.is_free:
        _pay_for_blow(act, by)
    if act.is_blow and prepared.setup.technique:
        if not roller.technique:
            states.begin(roller, roll_states.opening(prepared), by)
        ledger.put(roller, "technique", prepared.setup.technique.slug, resets=True, by=by)


def _pay_for_blow(act: Act, by: Seat) -> None:
    """The dice that a divided attack sets aside go at other targets, within the same action."""
    roller, prepared = act.roller, act.prepared
    if roller.attacks_left:
        update(roller, by, attacks_left=max(roller.attacks_left - prepared.test.pool.test_dice, 0))
        return
    if actions := act.actions:
        turns.use_actions(roller, actions, by)
    else:
        states.end(roller, lambda key: key == HELD_ATTACK, by)
    set_aside = prepared.built.context.total(EffectTarget.SET_ASIDE)
    update(roller, by, has_attacked=roller.has_attacked or bool(actions), attacks_left=set_aside)


def _resolve(act: Act, rolled: Rolled, by: Seat) -> None:
    if act.is_initiative:
        turns.place(act.roller, rolled.result.total, by)
        # The roll itself may be secret.
        announce(f"{act.roller} has rolled initiative.", by, ScenePart.TURN)
    elif act.move:
        _resolve_move(act, act.move, rolled, by)
    elif act.target:
        pending_damage.deal(rolled, act.roller, act.target, by)


def _resolve_move(act: Act, move: Move, rolled: Rolled, by: Seat) -> None:
    roller, result = act.roller, rolled.result
    works = result.degrees >= move.from_degrees
    aimed = f" on {act.target}" if move.needs_target else ""
    verdict = (" Success." if works else " Failure.") if move.from_degrees else ""
    announce(f"{roller}: {move}{aimed}.{verdict}", by)
    if hold := act.hold:
        moves.change_hold(hold, move, result.degrees, by)
        pending_damage.deal_by_hold(rolled, move, hold, by)
    elif works and not move.holding:
        assert act.prepared.special_test
        amount = roll_effects.amount_of(act.prepared, act.prepared.special_test, result)
        moves.take_effect(roller, move, amount, by)
        if act.target:
            moves.affect(act.target, roller, move, amount, by)
    if move.grants_to == "allies":
        turns.place(roller, 0, by)
