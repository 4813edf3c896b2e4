"""The actions other than attacks and techniques."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.services.play import harm_and_healing
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import turns_and_criticals
from rules.sifrp.rolling import special_tests
from rules.store import rulebook
from scenes.models import Participant, Step
from scenes.services import holds, steps, turns
from scenes.services.common import afresh, announce, confide, derived, mark, unmark

NO_CALL = "There is no call for that now."


@one_action()
def make_move(participant: Participant, move: Move, *, by: Seat) -> None:
    """One that needs no roll. The others are rolled as special tests, and the scene sees
    them fall.
    """
    participant = afresh(participant, by)
    own = derived(participant, by)
    if move.special_test or move.scene != participant.scene.kind:
        raise Refusal(f"{move} cannot be done that way here.")
    if why := why_not(participant, own, move, by):
        raise Refusal(why)
    announce(f"{participant}: {move}.", by)
    with steps.noting(participant.scene, Step.Kind.MOVE, actor=participant):
        spend(participant, own, move)
        take_effect(participant, move, 1, by)
        if move.holding and (grip := holds.grip(participant, move.holding)):
            holds.release(participant, grip)
    if move.leaves:
        turns.leave(participant, by)


def is_called_for(participant: Participant, move: Move, grips: Iterable[holds.Grip]) -> bool:
    if move.during and move.during not in participant.character.states:
        return False
    return not move.holding or any(each.hold == move.holding for each in grips)


def why_not(participant: Participant, own: Derived, move: Move, seat: Seat) -> str:
    if not is_called_for(participant, move, holds.grips(participant)):
        return NO_CALL
    cost = turns_and_criticals.cost_of_move(own, move)
    return (
        turns.unanswered(participant)
        or obstacle(participant, own, move)
        or turns.why_not(participant, own, cost, seat)
    )


def obstacle(participant: Participant, own: Derived, move: Move) -> str:
    """What stands in its way, whoever's turn it is."""
    if move.special_test and not special_tests.is_called_for(
        own.sheet, own.sheet.book.special_tests[move.special_test]
    ):
        return NO_CALL
    if move.travels and not own.movement.value:
        return f"{participant} cannot move."
    if move.once and move.slug in participant.moves_made:
        return f"{move} can be used once in a scene."
    if move.grants_to == "allies" and participant.initiative is not None:
        return f"{move} takes the place of rolling initiative."
    return ""


def spend(participant: Participant, own: Derived, move: Move) -> None:
    participant.actions_used += turns_and_criticals.cost_of_move(own, move)
    participant.moves_made.append(move.slug)
    participant.save(update_fields=["actions_used", "moves_made"])


def take_effect(participant: Participant, move: Move, amount: int, by: Seat) -> None:
    """What it does to its maker, and to their side."""
    if move.gives:
        mark(participant, {move.gives: amount}, by)
    if move.ends:
        unmark(participant, lambda key: key == move.ends)
    if move.grants and move.grants_to == "self":
        _help(participant, move, amount)
    if move.grants_to == "allies":
        yet_to_roll = participant.scene.participants.filter(initiative=None)
        for each in filter(participant.is_allied_with, yet_to_roll.exclude(pk=participant.pk)):
            _help(each, move, amount)
    if move.leaves:
        holds.part_with(participant, by)


def affect(
    target: Participant, roll: Event, roller: Participant, move: Move, amount: int, by: Seat
) -> None:
    """What it does to whomever it is aimed at."""
    book = rulebook(by.campaign)
    if move.inflicts:
        mark(target, {move.inflicts: 1}, by)
    if move.grants_to == "target":
        _help(target, move, amount)
    if move.restores and (regained := min(amount, target.character.influence)):
        ledger = Ledger(target.character, by)
        harm_and_healing.suffer(
            ledger, {"influence": -regained}, f"{target} is mollified.", follows=roll
        )
    if move.warms:
        ladder = list(book.dispositions)
        target.disposition = ladder[max(ladder.index(target.disposition) - 1, 0)]
        target.save(update_fields=["disposition"])
    if move.reads:
        roller.has_read.append(target.pk)
        roller.save(update_fields=["has_read"])
        technique = book.techniques.get(target.technique)
        using = f", and last tried to {technique}" if technique else ""
        confide(f"{target} is {book.dispositions[target.disposition]}{using}.", roller, by)


def unmollify(roll: Event, by: Seat) -> None:
    """The roll is being changed, so the Composure that it gave is taken back."""
    for event in Event.objects.in_force().filter(follows=roll, kind="harm"):
        assert event.subject
        given = {each["key"]: each["before"] - each["after"] for each in event.changes}
        text = f"The roll that mollified {event.subject} is changed."
        harm_and_healing.suffer(Ledger.of(event.subject, by), given, text)


def wrench(holder: Participant, move: Move, grip: holds.Grip, degrees: int, by: Seat) -> None:
    """What a roll to do something with a hold makes of the hold."""
    if degrees or move.on_failure:
        holds.release(holder, grip)
    if degrees and move.inflicts:
        holds.take(holder, replace(grip, hold=move.inflicts), by)


def _help(participant: Participant, move: Move, amount: int) -> None:
    participant.boons[move.grants] = amount
    participant.save(update_fields=["boons"])
