"""What Destiny does to a scene."""

from contextlib import nullcontext
from uuid import UUID

from campaigns import ledger
from campaigns.actions import lock, one_action, outcome_of, same_action_as
from campaigns.models import Event, ScenePart, Seat
from campaigns.problems import Refusal
from characters.events.play import DestinyUsed
from characters.models import Character
from characters.services.play import change_others_roll, spending_destiny
from dice.core.source import Dice, fair
from rules.sifrp.catalog.special_tests import DestinyUse
from scenes.models import Participant
from scenes.services import cancelling, defeats, dispositions, holds, turns
from scenes.services.common import announce, in_open_scenes, locked, update
from scenes.services.rolling import after_roll
from scenes.services.rolling.acts import part_of

HINDERED = "hindered"


@one_action()
def use(
    character: Character,
    destiny_use: DestinyUse,
    *,
    note: str = "",
    drawback: object = None,
    target: UUID | None = None,
    colder: bool = False,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """Outside a scene, what it does to others is for the group to play out."""
    lock(by)
    if not (user := part_of(character)):
        return spending_destiny.apply_destiny_use(
            character, destiny_use, note=note, drawback=drawback, by=by, dice=dice
        )
    other = _aimed_at(user, destiny_use, target) if destiny_use.needs_target else user
    _check(user, destiny_use, other, note)
    effect = destiny_use.effect
    point = cancelling.latest_point(other, destiny_use.costs, by) if effect == "cancel" else None
    roll = point and cancelling.roll_changed_by(point)
    if effect == "failure":
        roll = cancelling.latest_success(other, by)
    if roll:
        after_roll.check_can_change(roll)
    # What first came of a roll cannot come back, so the point and the roll are undone together.
    with same_action_as(roll) if roll else nullcontext():
        event = spending_destiny.apply_destiny_use(
            character,
            destiny_use,
            note=note,
            drawback=drawback,
            target=str(other) if destiny_use.needs_target else "",
            follows=None if roll else point,
            by=by,
            dice=dice,
        )
        if not event.payload_as(DestinyUsed).holds:
            return event
        with outcome_of(event.pk):
            if not character.is_open and destiny_use.needs_target:
                announce(f"{user} uses Destiny on {other}: “{destiny_use}”.", by)
            if point and not roll:
                cancelling.cancel(point, user.scene, by)
            _take_effect(destiny_use, user, locked(other, by), note, colder, by)
        if roll:
            change = change_others_roll.without_destiny if point else change_others_roll.fail
            after_roll.apply(change(roll, by=by, dice=dice), by)
    return event


def _aimed_at(user: Participant, destiny_use: DestinyUse, target: UUID | None) -> Participant:
    other = in_open_scenes().filter(scene=user.scene, character=target).first()
    if not other or other == user:
        raise Refusal(f"Choose a target for “{destiny_use}”.")
    return other


def _check(user: Participant, destiny_use: DestinyUse, other: Participant, note: str) -> None:
    """Nothing is paid for what the scene would ignore."""
    kind = user.scene.kind
    if destiny_use.scene not in (None, kind):
        raise Refusal(f"“{destiny_use}” has no effect in this {kind}.")
    if destiny_use.effect in ("penalty", "disposition", "victory") and other.is_out:
        raise Refusal(f"{other} is out of this {kind}.")
    if (destiny_use.effect == "victory" or destiny_use.begins) and user.is_out:
        raise Refusal(f"{user} is out of this {kind}.")
    if destiny_use.effect in ("victory", "escape") and (why := turns.unanswered(user)):
        raise Refusal(why)
    if destiny_use.effect == "own-fate" and not user.is_defeated:
        raise Refusal(f"{user} is not defeated.")
    if destiny_use.effect == "own-fate" and not note:
        raise Refusal("Say what the defeat means, under “What happens”.")


def _take_effect(
    destiny_use: DestinyUse, user: Participant, part: Participant, note: str, colder: bool, by: Seat
) -> None:
    """`part` is whom it is aimed at, or else the user."""
    match destiny_use.effect:
        case "penalty":
            had = part.granted.get(HINDERED, 0)
            ledger.put(part, f"granted:{HINDERED}", had + 1, resets=not had, by=by)
        case "disposition":
            # No refusal at either end, which would give their disposition away.
            dispositions.shift(part, user, -1 if colder else 1, by)
        case "own-fate":
            defeats.settle(part, f"Decided with Destiny: {note}", by)
            announce(f"{part} decides what the defeat means: {note}", by)
        case "victory":
            defeats.declare(part, victor=user, by=by)
        case "escape":
            holds.part_with(part, by)
            update(
                part, by, is_defeated=False, victor=None, outcome=f"{part} is believed to be dead."
            )
            announce(part.outcome, by, ScenePart.RESULT)
            if not part.is_out:
                turns.leave(part, by)
        case _ if destiny_use.clears or destiny_use.ends_drawback:
            defeats.follow_sheet(part.character, by)
