"""Initiative, rounds, and whose turn it is."""

from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from characters.services.play import rolling
from dice.core.source import Dice, fair
from rules.sifrp.character import states
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import turns_and_criticals
from rules.sifrp.rolling.plans import Plan
from rules.sifrp.rolling.pools import Forbidden
from rules.store import rulebook
from scenes.models import Participant, Scene, Step
from scenes.services import sides, steps
from scenes.services.common import announce, derived, open_scene, unmark


@one_action()
def roll_the_rest(*, by: Seat, dice: Dice = fair) -> None:
    scene = open_scene(by)
    plan = Plan(f"deed:{turns_and_criticals.INITIATIVE[scene.kind]}")
    for waiting in scene.participants.filter(initiative=None, is_out=False):
        try:
            rolling.roll_test(waiting.character, plan, by=by, dice=dice)
        except Forbidden:
            set_initiative(waiting, 0, by)


def set_initiative(participant: Participant, initiative: int, by: Seat) -> None:
    place(participant, initiative, by)
    begin_if_ready(participant.scene, by)


def place(participant: Participant, initiative: int, by: Seat) -> None:
    kind = participant.scene.kind
    participant.initiative = initiative
    participant.precedence = turns_and_criticals.precedence(
        derived(participant, by), kind, initiative
    )
    participant.save(update_fields=["initiative", "precedence"])


def begin_if_ready(scene: Scene, by: Seat) -> None:
    """The first round begins by itself once everyone has a place."""
    scene.refresh_from_db()
    if not scene.round and not scene.participants.filter(initiative=None, is_out=False).exists():
        announce(f"The order is {listed(scene.participants.filter(is_out=False))}.", by)
        with steps.noting(scene, Step.Kind.TURN) as step:
            scene.round = 1
            step.actor = _next(scene, by)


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
        raise Refusal(f"The {scene.kind} is decided, so there are no more turns.")
    pass_on(scene, by)


def pass_on(scene: Scene, by: Seat) -> None:
    with steps.noting(scene, Step.Kind.TURN) as step:
        if current := scene.participants.filter(has_turn=True).first():
            _expire(current, "next-turn", by)
            if current.actions_used > turns_and_criticals.WHOLE_TURN:
                unmark(current, lambda key: key == "hastened")
            current.has_turn, current.played_round = False, scene.round
            current.attacks_left = 0
            current.save()
        if not sides.is_decided(sides.everyone(scene)):
            step.actor = _next(scene, by)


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
    participant.is_out = True
    participant.save(update_fields=["is_out", "is_defeated", "victor", "outcome"])
    if sides.is_decided(sides.everyone(participant.scene)):
        announce(f"The {participant.scene.kind} is decided.", by)
    if participant.has_turn:
        pass_on(participant.scene, by)
    elif participant.initiative is None and not participant.scene.round:
        set_initiative(participant, 0, by)


def _next(scene: Scene, by: Seat) -> Participant | None:
    able = scene.participants.filter(is_out=False, initiative__isnull=False)
    if not able.filter(played_round__lt=scene.round).exists():
        for each in scene.participants.all():
            unmark(each, lambda key: _ends(key, by) == "round")
            _expire(each, "next-round", by)
            _begin_last(each, "next-round", by)
        scene.round += 1
    scene.turns += 1
    scene.save()
    if not (following := able.filter(played_round__lt=scene.round).first()):
        return None
    unmark(following, lambda key: _ends(key, by) == "turn")
    _begin_last(following, "next-turn", by)
    following.has_turn, following.has_attacked = True, False
    following.actions_used = following.attacks_left = 0
    following.save()
    announce(f"{scene.round_name}: it is {following}’s turn.", by)
    return following


def _ends(key: str, by: Seat) -> str | None:
    return states.situation_of(key, rulebook(by.campaign)).ends


def _begin_last(participant: Participant, span: str, by: Seat) -> None:
    if last := [key for key in participant.character.states if _ends(key, by) == span]:
        participant.expiring += last
        participant.save(update_fields=["expiring"])


def _expire(participant: Participant, span: str, by: Seat) -> None:
    unmark(participant, lambda key: key in participant.expiring and _ends(key, by) == span)


def unanswered(participant: Participant) -> str:
    """What a blow leaves of its target decides what they can still do."""
    if participant.blows.filter(is_answered=False).exists():
        return f"{participant} must first answer the blow that waits on the scene’s page."
    return ""


def why_not(participant: Participant, own: Derived, actions: int, seat: Seat) -> str:
    """The Narrator is not held to the turn: the table may have agreed on something else."""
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
    if actions == turns_and_criticals.WHOLE_TURN and turns_and_criticals.bars_greater_actions(own):
        return f"{participant} can take no Greater Action this turn."
    return ""


def actions_left(participant: Participant, own: Derived) -> int:
    return max(turns_and_criticals.actions_in_a_turn(own) - participant.actions_used, 0)
