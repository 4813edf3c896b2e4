"""Out of play and back: death, retirement, and another turn in the builder."""

from django.db import transaction

from campaigns.models import Event, Seat, State
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.services.log import lock
from characters.ledger import Ledger
from characters.models import Character
from characters.services import cohorts, posts
from rules.sifrp import drawbacks

KIND = "standing"
ENDS = {State.DEAD: "is dead", State.RETIRED: "retires"}


@transaction.atomic
def reopen(character: Character, *, by: Seat) -> Event:
    """Approving again pays only the difference that the builder makes to Destiny."""
    ledger = Ledger.in_play(character, by)
    requests.withdraw_all(character, by=by)
    character.was_reopened = True
    character.destiny_paid = drawbacks.creation_destiny(character.sheet(ledger.book))
    return _move(ledger, State.DRAFT, f"{character} is reopened in the builder.")


@transaction.atomic
def leave(character: Character, state: State, reason: str, *, by: Seat) -> Event:
    ledger = Ledger.in_play(character, by)
    requests.withdraw_all(character, by=by)
    held = (("Head", character.is_head), ("Steward", character.is_steward))
    vacated = "".join(f" The post of {post} is vacant." for post, was in held if was)
    ledger.step_down()
    event = _move(ledger, state, f"{character} {ENDS[state]}.{vacated}", reason)
    if state == State.DEAD:
        cohorts.mourn(character, event, by)
    return event


@transaction.atomic
def bring_back(character: Character, *, by: Seat) -> Event:
    lock(by, character)
    if character.state not in ENDS:
        raise Refusal(f"{character} is neither dead nor retired.")
    return _move(Ledger(character, by), State.APPROVED, f"{character} returns to play.")


def _move(ledger: Ledger, state: State, text: str, note: str = "") -> Event:
    character = ledger.character
    ledger.alter("Standing", state.label.lower(), character, state=state)
    event = ledger.record(KIND, text, for_player=False, note=note)
    posts.settle_head(character.house_id, ledger.book)
    return event
