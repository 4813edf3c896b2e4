"""What Destiny does to a scene."""

from uuid import UUID

from campaigns.actions import lock, one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.models import Character
from characters.services.play import change_others_roll, spending_destiny
from dice.core.source import Dice, fair
from rules.sifrp.catalog.special_tests import DestinyUse
from rules.store import rulebook
from scenes.models import Participant, Step
from scenes.services import cancelling, defeats, holds, steps, turns
from scenes.services.acts import part_of
from scenes.services.common import afresh, announce, on_stage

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
    """Outside a scene, what it does to others is for the table to play out."""
    lock(by)
    if not (user := part_of(character)):
        return spending_destiny.apply_destiny_use(
            character, destiny_use, note=note, drawback=drawback, by=by, dice=dice
        )
    scene = user.scene
    other = _aimed_at(user, destiny_use, target) if destiny_use.needs_target else user
    _check(user, destiny_use, other, note)
    success = cancelling.latest_success(other, by) if destiny_use.effect == "failure" else None
    point = (
        cancelling.latest_point(other, destiny_use.costs, by)
        if destiny_use.effect == "cancel"
        else None
    )
    with steps.noting(scene, Step.Kind.SHEET, actor=user) as step:
        event = step.event = spending_destiny.apply_destiny_use(
            character,
            destiny_use,
            note=note,
            drawback=drawback,
            target=str(other) if destiny_use.needs_target else "",
            cancels=point,
            by=by,
            dice=dice,
        )
        if not event.details["holds"]:
            return event
        if character.is_hidden and destiny_use.needs_target:
            announce(f"{user} uses Destiny on {other}: “{destiny_use}”.", by)
        _change(afresh(other, by), destiny_use, note, colder, by)
    if success:
        change_others_roll.fail(success, by=by, dice=dice)
    elif point:
        cancelling.cancel(point, user, event, by, dice)
    elif destiny_use.effect == "victory":
        defeats.declare(other, victor=user, follows=event, by=by)
    elif destiny_use.effect == "escape" and not user.is_out:
        turns.leave(afresh(user, by), by)
    elif destiny_use.clears or destiny_use.ends_drawback:
        defeats.follow_sheet(character, event, by)
    return event


def _aimed_at(user: Participant, destiny_use: DestinyUse, target: UUID | None) -> Participant:
    other = on_stage().filter(scene=user.scene, character=target).first()
    if not other or other == user:
        raise Refusal(f"Choose whom it is aimed at: “{destiny_use}”.")
    return other


def _check(user: Participant, destiny_use: DestinyUse, other: Participant, note: str) -> None:
    """Nothing is paid for what the scene would ignore."""
    kind = user.scene.kind
    if destiny_use.scene not in (None, kind):
        raise Refusal(f"“{destiny_use}” is of no use in this {kind}.")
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


def _change(part: Participant, destiny_use: DestinyUse, note: str, colder: bool, by: Seat) -> None:
    """What it does to the one participant's place in the scene."""
    match destiny_use.effect:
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
