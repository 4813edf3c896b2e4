"""Initiative, rounds, and whose turn it is."""

from campaigns import ledger
from campaigns.actions import one_action, separate_action
from campaigns.models import Change, ChangeType, ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.ledger import STATE
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat.turns import WHOLE_TURN, actions_in_a_turn, bars_greater_actions, precedence
from scenes.models import Participant, Scene
from scenes.services import expiry, sides, states
from scenes.services.common import announce, derived, open_scene, update

HASTENED = "hastened"


@one_action()
def set_initiative(participant: Participant, initiative: int, by: Seat) -> None:
    """Without a roll."""
    place(participant, initiative, by)
    announce(f"{participant} is added to the turn order.", by, ScenePart.TURN)
    begin_if_ready(participant.scene, by)


def place(participant: Participant, initiative: int, by: Seat) -> None:
    own, kind = derived(participant, by), participant.scene.kind
    update(participant, by, initiative=initiative, precedence=precedence(own, kind, initiative))


def begin_if_ready(scene: Scene, by: Seat) -> None:
    """The first round begins by itself once everyone has a place.

    Until someone acts, a new initiative can still change who begins.
    """
    scene.refresh_from_db()
    order = [each for each in sides.everyone(scene) if not each.is_out]
    if not order or order[0].has_turn or any(each.initiative is None for each in order):
        return
    if scene.round and (has_ended_a_turn(scene) or _has_anyone_acted(scene)):
        return
    # Apart from the last initiative, so that undoing that roll leaves the turns since alone.
    with separate_action():
        announce(f"The turn order is {listed(order)}.", by, ScenePart.TURN)
        for each in scene.participants.filter(has_turn=True):
            update(each, by, has_turn=False)
        update(scene, by, round=1)
        _next(scene, by)


def has_ended_a_turn(scene: Scene) -> bool:
    return scene.participants.filter(played_round__gt=0).exists()


def latest_change(scene: Scene) -> Change | None:
    """The one that began the present turn."""
    return (
        Change.objects.in_force().filter(row_id=scene.pk, key="turn", type=ChangeType.TURN).last()
    )


def _has_anyone_acted(scene: Scene) -> bool:
    acts = Change.objects.in_force().filter(row_id=scene.pk, key="turn", type=ChangeType.RELIANCE)
    return not (start := latest_change(scene)) or acts.after(start).exists()


def act_in_turn(participant: Participant, by: Seat) -> None:
    """A move or a blow goes if its turn is undone, or if its maker's return to the scene is."""
    ledger.relies_on(participant.scene, "turn", by=by)
    ledger.relies_on(participant, "is_out", by=by)


def use_actions(participant: Participant, actions: int, by: Seat) -> None:
    update(participant, by, actions_used=participant.actions_used + actions)
    if participant.actions_used > WHOLE_TURN:
        ledger.relies_on(participant.character, STATE + HASTENED, by=by)


@one_action()
def end_turn(seen: int, *, by: Seat) -> None:
    """`seen` names the turn, so that two taps, or a player and the Narrator, end it once."""
    scene = open_scene(by)
    current = scene.participants.filter(has_turn=True).first()
    if scene.turns != seen or not scene.round:
        raise Refusal("That turn is already over.")
    if not (by.is_narrator or (current and current.character.is_run_by(by))):
        raise Refusal("It is not your turn.")
    if sides.is_decided(sides.everyone(scene)):
        raise Refusal(f"The {scene.kind} is over, so there are no more turns.")
    pass_on(scene, by)


def pass_on(scene: Scene, by: Seat) -> None:
    if current := scene.participants.filter(has_turn=True).first():
        expiry.expire(current, "next-turn", by)
        if current.actions_used > WHOLE_TURN:
            states.wipe(current, lambda key: key == HASTENED, by)
            ledger.put(current, f"expiring:{HASTENED}", None, resets=True, by=by)
        update(current, by, has_turn=False, played_round=scene.round)
        if scene.is_fight:  # Even from 0, or undoing a divided attack would give its dice back.
            ledger.put(current, "attacks_left", 0, resets=True, by=by)
    if not sides.is_decided(sides.everyone(scene)):
        _next(scene, by)


def carry_on(scene: Scene, by: Seat) -> None:
    """After someone has come or gone, the turn is with someone who can take it."""
    scene.refresh_from_db()
    everyone = sides.everyone(scene)
    if current := next((each for each in everyone if each.has_turn), None):
        if current.is_out:
            pass_on(scene, by)
    elif scene.round and not sides.is_decided(everyone):
        pass_on(scene, by)


def leave(participant: Participant, by: Seat) -> None:
    update(participant, by, is_out=True)
    # Undoing the end of their last turn must not give it back to someone who is out.
    ledger.relies_on(participant, "has_turn", by=by)
    scene = Scene.objects.get(pk=participant.scene_id)
    announce_if_decided(scene, by)
    if participant.has_turn:
        pass_on(scene, by)
    elif participant.initiative is None and not scene.round:
        place(participant, 0, by)
        begin_if_ready(scene, by)


def announce_if_decided(scene: Scene, by: Seat) -> None:
    if sides.is_decided(everyone := sides.everyone(scene)):
        announce(f"The {scene.kind} is over. {sides.verdict(scene, everyone)}", by, ScenePart.TURN)


def _next(scene: Scene, by: Seat) -> None:
    able = scene.participants.filter(is_out=False, initiative__isnull=False)
    if not able.filter(played_round__lt=scene.round).exists():
        for each in scene.participants.all():
            states.wipe(each, lambda key: states.span_of(key, by) == "round", by)
            expiry.expire(each, "next-round", by)
            expiry.begin_last(each, "next-round", by)
        update(scene, by, round=scene.round + 1)
    update(scene, by, turns=scene.turns + 1)
    if not (following := able.filter(played_round__lt=scene.round).first()):
        announce(
            f"{scene.round_name} starts when someone has rolled initiative.", by, ScenePart.TURN
        )
        return
    states.wipe(following, lambda key: states.span_of(key, by) == "turn", by)
    expiry.begin_last(following, "next-turn", by)
    ledger.relies_on(following, "is_out", by=by)
    update(following, by, has_turn=True)
    update(following, by, resets=True, has_attacked=False, actions_used=0, attacks_left=0)
    announce(f"{scene.round_name}: it is {following}’s turn.", by, ScenePart.TURN)


def unanswered(participant: Participant) -> str:
    """What a blow leaves of its target decides what they can still do."""
    if blow := participant.blows.filter(is_answered=False).first():
        return f"{participant} must first {blow.verb} the {blow.name}, as the scene page shows."
    return ""


def why_not(participant: Participant, own: Derived, actions: int, seat: Seat) -> str:
    """The Narrator is not held to the turn: the group may have agreed on something else."""
    if seat.is_narrator:
        return ""
    if participant.is_out:
        return f"{participant} is out of this {participant.scene.kind}."
    if not actions:
        return ""
    if not participant.has_turn:
        return f"It is not {participant}’s turn."
    if actions > actions_left(participant, own):
        return f"{participant} has too few actions left this turn."
    if actions == WHOLE_TURN and bars_greater_actions(own):
        return f"{participant} cannot take a Greater Action (2 actions) this turn."
    return ""


def actions_left(participant: Participant, own: Derived) -> int:
    return max(actions_in_a_turn(own) - participant.actions_used, 0)
