"""Taking things back in a scene: harm, a roll that is struck out or changed, and a turn."""

from django.db.models import F

from campaigns.actions import one_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.undo.plans import quoted
from scenes.models import Blow, Scene, Step
from scenes.services import facts, moves, steps, turns
from scenes.services.common import announce, on_stage, open_scene


def undoing(event: Event, by: Seat) -> None:
    """Undone harm is offered again. A struck roll deals no blow, and leaves nothing behind."""
    blows = Blow.objects.filter(target__scene__is_open=True, is_answered=True)
    noted = list(Step.objects.filter(event=event, scene__is_open=True).reverse())
    has_dealt = Blow.objects.filter(target__scene__is_open=True, roll=event).exists()
    if event.is_roll:
        # The damage that a fumble led to goes before the fumble.
        for blow in blows.filter(roll=event).order_by("kind"):
            _offer_again(blow, by)
        Blow.objects.filter(roll=event).delete()
        for step in Step.objects.filter(event=event, scene__is_open=True).reverse():
            _strike(step, by)
    else:
        for blow in blows.filter(roll=event.follows_id, details__told__contains=str(event.pk)):
            _offer_again(blow, by)
        for step in (each for each in noted if each.kind == Step.Kind.SHEET):
            steps.wind_back(step, by)
    if (noted or has_dealt) and event.audience != Audience.PUBLIC:
        # The undoing is as private as the event, but every page of the scene has changed.
        announce(f"The Narrator takes back something of {event.subject_name}’s.", by)
    if sheet := next((each for each in noted if each.kind == Step.Kind.SHEET), None):
        sheet.scene.participants.filter(is_out=False).update(outcome="")  # A fate chosen since.
        turns.carry_on(sheet.scene, by)


def changing(earlier: Event, changed: Event, by: Seat) -> None:
    """What came of the earlier roll goes. What it cost stays spent, on the changed one."""
    if Blow.objects.filter(roll=earlier, is_answered=True).exists():
        raise Refusal("It is too late to change that roll: its blow has been answered.")
    Blow.objects.filter(roll=earlier).delete()
    for step in Step.objects.filter(event=earlier):
        later = (each for each in steps.since(step) if each.kind == Step.Kind.TURN)
        if any(each.actor_id == step.actor_id and not _is_the_first(each) for each in later):
            raise Refusal("It is too late to change that roll: it was made in an earlier turn.")
        if step.kind == Step.Kind.COST:
            step.event = changed
            step.save()
        elif steps.is_built_on(step):
            # The later roll is not named, since it may be a secret one.
            raise Refusal("It is too late to change that roll: another has been built on it.")
        else:
            steps.wind_back(step, by)
    moves.unmollify(earlier, by)


def reopen_the_order(scene: Scene) -> None:
    """Until dice have fallen in the first turn, a new initiative can change who begins."""
    turn = _last_turn(scene)
    if turn and _is_the_first(turn) and not _rolled_in(turn):
        _take_back(turn)


@one_action()
def go_back(seen: int, *, by: Seat) -> None:
    """To the turn before, as it stood when it ended. `seen` names the turn that is given up."""
    scene = open_scene(by)
    if scene.turns != seen:
        raise Refusal("The turn has changed since you looked.")
    if why := why_not_back(scene):
        raise Refusal(why)
    _take_back(scene.steps.filter(kind=Step.Kind.TURN).latest("pk"))
    scene.refresh_from_db()
    whose = scene.participants.filter(has_turn=True).first()
    again = f" {scene.round_name}: it is {whose}’s turn again." if whose else ""
    announce(f"The Narrator goes back a turn.{again}", by)


def has_ended_a_turn(scene: Scene) -> bool:
    return scene.steps.filter(kind=Step.Kind.TURN).count() > 1


def why_not_back(scene: Scene) -> str:
    turn = _last_turn(scene)
    if not turn or _is_the_first(turn):
        return "No turn has ended yet."
    if rolls := _rolled_in(turn):
        return f"Strike out what was rolled in this turn first: {quoted(rolls)}"
    for each in scene.participants.filter(is_out=True):
        if turn.changes.get(facts.fact(each, "has_turn")) == [True, False]:
            return f"{each} is out of this {scene.kind}. Bring them in again first."
    return ""


def _last_turn(scene: Scene) -> Step | None:
    return scene.steps.filter(kind=Step.Kind.TURN).last()


def _is_the_first(turn: Step) -> bool:
    return bool(turn.changes.get(facts.ROUND) == [0, 1])


def _is_initiative(step: Step) -> bool:
    return any(facts.parts(name)[1] == "initiative" for name in step.changes)


def _rolled_in(turn: Step) -> list[Event]:
    """The latest first. A latecomer's initiative is no part of the turn."""
    of_rolls = [e for e in steps.since(turn)[::-1] if e.kind in (Step.Kind.COST, Step.Kind.ROLL)]
    initiatives = {each.event for each in of_rolls if _is_initiative(each)}
    rolls = dict.fromkeys(each.event for each in of_rolls)
    return [each for each in rolls if each and each not in initiatives]


def _take_back(turn: Step) -> None:
    """With what was done in it without dice, which has no roll to strike out."""
    made = [e for e in steps.since(turn) if e.kind == Step.Kind.MOVE and e.actor == turn.actor]
    for step in (*reversed(made), turn):
        steps.restore(step)
        step.delete()
    Scene.objects.filter(pk=turn.scene_id).update(turns=F("turns") + 1)


def _strike(step: Step, by: Seat) -> None:
    steps.wind_back(step, by)
    if _is_initiative(step) and step.actor and step.actor.initiative is None:
        reopen_the_order(step.scene)
        announce(f"{step.actor} is to roll initiative again.", by)


def _led_to_defeat(blow: Blow) -> bool:
    """One that was answered afterwards did not, and may have to be undone first."""
    own = blow.details["told"]
    last = [pk for e in blow.target.blows.filter(details__defeats=True) for pk in e.details["told"]]
    return (
        bool(last) and str(Event.objects.filter(pk__in=[*own, *last]).latest("number").pk) in last
    )


def _offer_again(blow: Blow, by: Seat) -> None:
    target = on_stage().get(pk=blow.target_id)
    if blow.kind == Blow.Kind.FUMBLE:
        own_blood = Blow.objects.filter(roll=blow.roll_id, kind=Blow.Kind.DAMAGE)
        if own_blood.filter(is_answered=True).exists():
            raise Refusal(f"Undo the harm that the fumble did to {target} first.")
        own_blood.delete()
    elif blow.details.pop("defeats", False):
        if target.is_defeated:
            target.is_out, target.is_defeated = False, False
            target.victor, target.outcome = None, ""
            target.save()
            announce(f"{target} is not defeated after all.", by)
    elif target.victor and "told" in blow.details and _led_to_defeat(blow):
        raise Refusal(f"Undo the blow with which {target.victor} defeated {target} first.")
    for step in blow.steps.all():
        steps.wind_back(step, by)
    blow.details.pop("told", None)
    blow.is_answered = False
    blow.save()
    if target.character.is_hidden:
        announce(f"{target} is to answer a blow again.", by)
    turns.carry_on(target.scene, by)
