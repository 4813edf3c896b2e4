"""What Destiny does to a scene."""

from uuid import UUID

from campaigns.actions import lock, one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.models import Character
from characters.services import destiny, overturning
from dice.core.source import Dice, fair
from rules.sifrp.catalog.deeds import Twist
from rules.store import rulebook
from scenes.models import Participant, Step
from scenes.services import cancelling, defeats, holds, steps, turns
from scenes.services.acts import part_of
from scenes.services.common import afresh, announce, on_stage

HINDERED = "hindered"


@one_action()
def use(
    character: Character,
    twist: Twist,
    *,
    note: str = "",
    drawback: object = None,
    target: UUID | None = None,
    colder: bool = False,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """Outside a scene, what it does to others is for the table to play out."""
    lock(by)
    if not (user := part_of(character)):
        return destiny.use_twist(character, twist, note=note, drawback=drawback, by=by, dice=dice)
    scene = user.scene
    other = _aimed_at(user, twist, target) if twist.needs_target else user
    _check(user, twist, other, note)
    success = cancelling.latest_success(other, by) if twist.effect == "failure" else None
    point = cancelling.latest_point(other, twist.costs, by) if twist.effect == "cancel" else None
    with steps.noting(scene, Step.Kind.SHEET, actor=user) as step:
        event = step.event = destiny.use_twist(
            character,
            twist,
            note=note,
            drawback=drawback,
            target=str(other) if twist.needs_target else "",
            cancels=point,
            by=by,
            dice=dice,
        )
        if not event.details["holds"]:
            return event
        if character.is_hidden and twist.needs_target:
            announce(f"{user} uses Destiny on {other}: “{twist}”.", by)
        _change(afresh(other, by), twist, note, colder, by)
    if success:
        overturning.fail(success, by=by, dice=dice)
    elif point:
        cancelling.cancel(point, user, event, by, dice)
    elif twist.effect == "victory":
        defeats.declare(other, victor=user, follows=event, by=by)
    elif twist.effect == "escape" and not user.is_out:
        turns.leave(afresh(user, by), by)
    elif twist.clears or twist.quells:
        defeats.follow_sheet(character, event, by)
    return event


def _aimed_at(user: Participant, twist: Twist, target: UUID | None) -> Participant:
    other = on_stage().filter(scene=user.scene, character=target).first()
    if not other or other == user:
        raise Refusal(f"Choose whom it is aimed at: “{twist}”.")
    return other


def _check(user: Participant, twist: Twist, other: Participant, note: str) -> None:
    """Nothing is paid for what the scene would ignore."""
    kind = user.scene.kind
    if twist.scene not in (None, kind):
        raise Refusal(f"“{twist}” is of no use in this {kind}.")
    if twist.effect in ("penalty", "disposition", "victory") and other.is_out:
        raise Refusal(f"{other} is out of this {kind}.")
    if (twist.effect == "victory" or twist.begins) and user.is_out:
        raise Refusal(f"{user} is out of this {kind}.")
    if twist.effect in ("victory", "escape") and (why := turns.unanswered(user)):
        raise Refusal(why)
    if twist.effect == "own-fate" and not user.is_defeated:
        raise Refusal(f"{user} is not defeated.")
    if twist.effect == "own-fate" and not note:
        raise Refusal("Say what the defeat means, under “What happens”.")


def _change(part: Participant, twist: Twist, note: str, colder: bool, by: Seat) -> None:
    """What it does to the one participant's place in the scene."""
    match twist.effect:
        case "penalty":
            part.boons[HINDERED] = part.boons.get(HINDERED, 0) + 1
        case "disposition":
            # No refusal at either end, which would give their disposition away.
            ladder = list(rulebook(by.campaign).dispositions)
            place = ladder.index(part.disposition) + (1 if colder else -1)
            part.disposition = ladder[min(max(place, 0), len(ladder) - 1)]
        case "own-fate":
            part.outcome = f"By Destiny: {note}"
            announce(f"{part} decides what the defeat means: {note}", by)
        case "escape":
            holds.part_with(part, by)
            part.is_out, part.is_defeated, part.victor = True, False, None
            part.outcome = f"{part} is thought dead."
            announce(part.outcome, by)
    part.save()
