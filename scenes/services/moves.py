"""The actions other than attacks and techniques."""

from django.db import transaction

from campaigns.models import Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.services import harm
from rules.sifrp import scenes
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.scenes import Mark
from rules.store import rulebook
from scenes.models import Participant
from scenes.services import turns
from scenes.services.common import afresh, announce, confide, derived, mark, unmark


@transaction.atomic
def make_move(participant: Participant, move: Move, *, by: Seat) -> None:
    """One that needs no roll. The others are rolled as deeds, and the scene sees them fall."""
    participant = afresh(participant, by)
    if move.deed or move.scene != participant.scene.kind:
        raise Refusal(f"{move} cannot be done that way here.")
    if why := why_not(participant, move, by):
        raise Refusal(why)
    spend(participant, move, by)
    announce(f"{participant}: {move}. {move.summary}", by)
    take_effect(participant, move, None, 1, by)


def why_not(participant: Participant, move: Move, seat: Seat) -> str:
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
        leave(participant, by)
    if target:
        _on_target(participant, move, target, amount, by)


def leave(participant: Participant, by: Seat) -> None:
    participant.is_out = True
    participant.save()
    if participant.has_turn:
        turns.pass_on(participant.scene, by)
    elif participant.initiative is None and not participant.scene.round:
        turns.set_initiative(participant, 0, by)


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
