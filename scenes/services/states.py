"""The states, such as Prone or Dodging, that a scene begins and ends on a sheet."""

from collections.abc import Callable, Mapping

from campaigns import ledger
from campaigns.models import Change, ChangeType, Seat
from characters.ledger import STATE
from characters.models import Character
from rules.sifrp.character import states
from rules.store import rulebook
from scenes.models import Participant


def begin(participant: Participant, counts: Mapping[str, int], by: Seat) -> None:
    """One that they are in already is renewed."""
    if not counts:
        return
    character = _read_again(participant)
    kept = states.changed(character.sheet(rulebook(by.campaign)), counts)
    for key in sorted(character.states.keys() - kept):
        ledger.put(character, STATE + key, None, by=by)
    participant.refresh_from_db(fields=["expiring"])
    for key, count in counts.items():
        if is_renewed := key in character.states:
            ledger.relies_on(character, STATE + key, by=by)
        # A new one owes nothing to whatever ended the last.
        ledger.put(character, STATE + key, count, resets=not is_renewed, by=by)
        ledger.put(participant, f"expiring:{key}", None, by=by)


def end(participant: Participant, ends: Callable[[str], bool], by: Seat) -> None:
    """By an action."""
    character = _read_again(participant)
    for key in list(filter(ends, character.states)):
        ledger.put(character, STATE + key, None, by=by)


def wipe(participant: Participant, ends: Callable[[str], bool], by: Seat) -> None:
    """By time. Also those that an action has ended, or its undo would bring them back too late."""
    character = _read_again(participant)
    history = Change.objects.in_force().filter(row_id=character.pk, key__startswith=STATE)
    latest = history.exclude(type=ChangeType.RELIANCE).order_by("key", "-number", "-pk")
    ended = (each.key.removeprefix(STATE) for each in latest.distinct("key") if not each.resets)
    for key in sorted(filter(ends, {*character.states, *ended})):
        ledger.put(character, STATE + key, None, resets=True, by=by)


def span_of(key: str, by: Seat) -> str | None:
    return states.situation_of(key, rulebook(by.campaign)).ends


def _read_again(participant: Participant) -> Character:
    participant.character = Character.objects.get(pk=participant.character_id)
    return participant.character
