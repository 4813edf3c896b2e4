"""The actions other than attacks and techniques."""

from collections.abc import Iterable

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from characters.ledger import STATE, Ledger
from characters.services.play import harm_and_healing
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat.dispositions import when_facing
from rules.sifrp.combat.turns import cost_of_move
from rules.sifrp.rolling import special_tests
from rules.store import rulebook
from scenes.models import Hold, Participant, Reading
from scenes.services import dispositions, holds, states, turns
from scenes.services.common import announce, confide, derived, locked

NO_CALL = "That action is not available now."


@one_action()
def make_move(participant: Participant, move: Move, *, by: Seat) -> None:
    """One that needs no roll. The others are rolled as special tests."""
    participant = locked(participant, by)
    own = derived(participant, by)
    if move.special_test or move.scene != participant.scene.kind:
        raise Refusal(f"{move} is not available here. Reload the page.")
    if why := why_not(participant, own, move, by):
        raise Refusal(why)
    if move.leaves:
        announce(f"{participant} leaves the {move.scene}: {move}.", by, ScenePart.RESULT)
    else:
        announce(f"{participant}: {move}.", by)
    turns.act_in_turn(participant, by)
    spend(participant, own, move, by)
    take_effect(participant, move, 1, by)
    if move.holding and (hold := holds.find(participant, move.holding)):
        holds.release(hold, by)
    if move.leaves:
        turns.leave(participant, by)


def is_called_for(participant: Participant, move: Move, held: Iterable[Hold]) -> bool:
    if move.during and move.during not in participant.character.states:
        return False
    return not move.holding or any(each.kind == move.holding for each in held)


def why_not(participant: Participant, own: Derived, move: Move, seat: Seat) -> str:
    if not is_called_for(participant, move, holds.held_by(participant)):
        return NO_CALL
    cost = cost_of_move(own, move)
    return (
        turns.unanswered(participant)
        or obstacle(participant, own, move)
        or turns.why_not(participant, own, cost, seat)
    )


def obstacle(participant: Participant, own: Derived, move: Move) -> str:
    """What stands in its way, whoever's turn it is."""
    special_test = own.sheet.book.special_tests.get(move.special_test)
    if special_test and not special_tests.is_called_for(own.sheet, special_test):
        return f"{participant} has no damage to heal." if special_test.mends else NO_CALL
    if move.travels and not own.movement.value:
        return f"{participant} cannot move."
    if move.travels and special_test and own.mount:
        return f"{move} is only for someone on foot."
    if move.once and move.slug in participant.moves_made:
        return f"{move} can be used only once in a scene."
    if move.grants_to == "allies" and participant.initiative is not None:
        return f"{move} can be used only instead of rolling initiative."
    return ""


def spend(participant: Participant, own: Derived, move: Move, by: Seat) -> None:
    turns.use_actions(participant, cost_of_move(own, move), by)
    ledger.put(participant, f"move:{move.slug}", True, by=by)
    if move.during:
        ledger.relies_on(participant.character, STATE + move.during, by=by)


def take_effect(participant: Participant, move: Move, amount: int, by: Seat) -> None:
    """What it does to its maker, and to their side."""
    if move.gives:
        states.begin(participant, {move.gives: amount}, by)
    if move.ends:
        states.end(participant, lambda key: key == move.ends, by)
    if move.grants and move.grants_to == "self":
        _help(participant, move, amount, by)
    if move.grants_to == "allies":
        yet_to_roll = participant.scene.participants.filter(initiative=None)
        for each in filter(participant.is_allied_with, yet_to_roll.exclude(pk=participant.pk)):
            _help(each, move, amount, by)
    if move.leaves:
        holds.part_with(participant, by)


def affect(target: Participant, roller: Participant, move: Move, amount: int, by: Seat) -> None:
    """What it does to whomever it is aimed at."""
    book = rulebook(by.campaign)
    if move.inflicts:
        states.begin(target, {move.inflicts: 1}, by)
    if move.grants_to == "target":
        _help(target, move, amount, by)
    if move.restores and (regained := min(amount, target.character.influence)):
        regaining = Ledger.of(target.character, by)
        harm_and_healing.suffer(
            regaining, {"influence": -regained}, f"{target} regains Composure from Mollify."
        )
    if move.warms:
        dispositions.shift(target, roller, 1, by)
    if move.reads:
        if not roller.readings.filter(target=target).exists():
            ledger.save(Reading(reader=roller, target=target), by=by)
        technique = book.techniques.get(target.technique)
        using = f" Last technique used: {technique}." if technique else ""
        disposition, toward = target.disposition_toward(roller), ""
        if target.remembers(roller):
            disposition = when_facing(disposition, roller.character.sheet(book))
            toward = f" toward {roller}"
        confide(f"{target} is {book.dispositions[disposition]}{toward}.{using}", roller, by)


def change_hold(hold: Hold, move: Move, degrees: int, by: Seat) -> None:
    """What a roll to do something with a hold makes of the hold."""
    if degrees or move.on_failure:
        holds.release(hold, by)
    if degrees and move.inflicts:
        holds.take(hold.holder, hold.target, move.inflicts, hold.attack, by)


def _help(participant: Participant, move: Move, amount: int, by: Seat) -> None:
    ledger.put(participant, f"granted:{move.grants}", amount, resets=True, by=by)
