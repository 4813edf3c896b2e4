"""What time does to characters."""

from campaigns.models import Seat, State
from characters.ledger import Ledger
from characters.models import Character
from rules.sifrp import states
from rules.store import rulebook

MENDED_BY_A_SCENE = ("damage", "influence", "frustration")


def time_passes(span: str, by: Seat) -> None:
    book = rulebook()
    for character in Character.objects.filter(campaign=by.campaign_id, state=State.APPROVED):
        ledger = Ledger(character, by, book)
        character.used = {
            key: per for key, per in character.used.items() if states.outlasts(per, span)
        }
        character.states = [
            key
            for key in character.states
            if states.outlasts(states.situation_of(key, book).ends, span)
        ]
        for number in MENDED_BY_A_SCENE:
            ledger.add(number, -getattr(character, number))
        if any(change.before != change.after for change in ledger.changes):
            ledger.record("harm", f"{character} recovers.", for_player=False)
        else:
            character.save()
