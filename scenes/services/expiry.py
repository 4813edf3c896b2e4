"""States that last through the next turn, or the next round."""

from contextlib import nullcontext

from campaigns import ledger
from campaigns.actions import outcome_of, same_action_as
from campaigns.models import Change, Event, Seat
from characters.ledger import STATE
from scenes.models import Participant
from scenes.services import states
from scenes.services.common import update


def begin_last(participant: Participant, span: str, by: Seat) -> None:
    """The turn or the round that now begins is their last."""
    last = {key for key in participant.character.states if states.span_of(key, by) == span}
    if last:
        update(participant, by, resets=True, expiring=sorted({*participant.expiring, *last}))


def expire(participant: Participant, span: str, by: Seat) -> None:
    due = {key for key in participant.expiring if states.span_of(key, by) == span}
    if due:
        states.wipe(participant, due.__contains__, by)
        update(participant, by, resets=True, expiring=sorted({*participant.expiring} - due))
    for key in list(participant.character.states):
        if states.span_of(key, by) == span:
            _pass_to_renewal(participant, key, by)


def _pass_to_renewal(participant: Participant, key: str, by: Seat) -> None:
    """A renewed state would have run out now, so from here on it is the renewal's doing.

    Undoing the renewal then ends the state, and leaves the turns since as they are.
    """
    history = Change.objects.in_force().filter(row_id=participant.pk, key=f"expiring:{key}")
    renewal = history.last()
    if not renewal or renewal.resets:
        return
    character, name = participant.character, STATE + key
    count, roll = character.states[key], renewal.outcome_of_id
    ledger.put(character, name, None, resets=True, by=by)
    event = Event.objects.filter(action=renewal.action)[0]
    with same_action_as(event), outcome_of(roll) if roll else nullcontext():
        ledger.put(character, name, count, resets=True, by=by)
