"""The actions other than attacks and techniques."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.db import transaction

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.services import harm
from rules.sifrp import blows, scenes
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.scenes import Mark
from rules.store import rulebook
from scenes.models import Blow, Participant, Step
from scenes.services import holds, steps, turns
from scenes.services.common import afresh, announce, confide, derived, mark, unmark


@transaction.atomic
def make_move(participant: Participant, move: Move, *, by: Seat) -> None:
    """One that needs no roll. The others are rolled as deeds, and the scene sees them fall."""
    participant = afresh(participant, by)
    if move.deed or move.scene != participant.scene.kind:
        raise Refusal(f"{move} cannot be done that way here.")
    if why := why_not(participant, move, by):
        raise Refusal(why)
    announce(f"{participant}: {move}. {move.summary}", by)
    with steps.noting(participant.scene, Step.Kind.MOVE, actor=participant):
        spend(participant, move, by)
        take_effect(participant, move, None, 1, by)
        if grip := holds.grip(participant, move.holding):
            holds.release(participant, grip)
    if move.leaves:
        turns.leave(participant, by)


def is_called_for(participant: Participant, move: Move, grips: Iterable[holds.Grip]) -> bool:
    return (not move.during or move.during in participant.character.states) and (
        not move.holding or any(each.hold == move.holding for each in grips)
    )


def why_not(participant: Participant, move: Move, seat: Seat) -> str:
    if not is_called_for(participant, move, holds.grips(participant)):
        return "There is no call for that now."
    if move.travels and not derived(participant, seat).movement.value:
        return f"{participant} cannot move."
    if move.once and move.slug in participant.moves_made:
        return f"{move} can be used once in a scene."
    if move.boon_to == "allies" and participant.initiative is not None:
        return f"{move} takes the place of rolling initiative."
    return turns.why_not(participant, scenes.cost_of_move(derived(participant, seat), move), seat)


def spend(participant: Participant, move: Move, by: Seat) -> None:
    participant.actions_used += scenes.cost_of_move(derived(participant, by), move)
    participant.moves_made.append(move.slug)
    participant.save()


def take_effect(
    participant: Participant, move: Move, target: Participant | None, amount: int, by: Seat
) -> None:
    if move.gives:
        mark(participant, [Mark(move.gives, max(amount, 1))], by)
    if move.ends:
        unmark(participant, lambda key: key == move.ends)
    for each in _helped(participant, move, target) if move.boon else ():
        each.boons[move.boon] = amount
        each.save(update_fields=["boons"])
    if move.leaves:
        holds.part_with(participant, by)
    if target:
        _on_target(participant, move, target, amount, by)


def wrench(
    roll: Event, holder: Participant, move: Move, grip: holds.Grip, degrees: int, by: Seat
) -> None:
    """What comes of a roll to do something with a hold."""
    if degrees or move.on_failure:
        holds.release(holder, grip)
    if degrees and move.inflicts:
        holds.take(holder, replace(grip, hold=move.inflicts), by)
    dealt = {"roll": roll, "source": holder}
    if not degrees and move.on_failure:
        details: dict[str, Any] = {"arm": grip.arm, "mishap": move.on_failure}
        Blow.objects.create(
            **dealt, target=holder, kind=Blow.Kind.MISHAP, amount=0, details=details
        )
    elif move.cuts and (amount := blows.on_the_way_out(derived(holder, by), grip.arm, degrees)):
        details = {"is_vicious": blows.is_vicious(derived(holder, by), grip.arm)}
        Blow.objects.create(
            **dealt, target=grip.target, kind=Blow.Kind.DAMAGE, amount=amount, details=details
        )


def _helped(participant: Participant, move: Move, target: Participant | None) -> list[Participant]:
    if move.boon_to == "allies":
        others = participant.scene.participants.exclude(pk=participant.pk)
        return [each for each in others if each.is_allied_with(participant)]
    return [target] if move.boon_to == "target" and target else [participant]


def _on_target(
    participant: Participant, move: Move, target: Participant, amount: int, by: Seat
) -> None:
    book = rulebook(by.campaign)
    if move.inflicts:
        mark(target, [Mark(move.inflicts)], by)
    if move.restores and (regained := min(amount, target.character.influence)):
        harm.suffer(
            Ledger(target.character, by), {"influence": -regained}, f"{target} is mollified."
        )
    if move.warms:
        ladder = list(book.dispositions)
        target.disposition = ladder[max(ladder.index(target.disposition) - 1, 0)]
        target.save(update_fields=["disposition"])
    if move.reads:
        participant.has_read.append(target.pk)
        participant.save(update_fields=["has_read"])
        using = (
            f", and last tried to {book.techniques[target.technique]}" if target.technique else ""
        )
        confide(f"{target} is {book.dispositions[target.disposition]}{using}.", participant, by)
