"""Death and retirement, as both games have them."""

from typing import Any

from campaigns.events import LeftOrReturned
from campaigns.ledger.subject import SubjectLedger
from campaigns.models import Audience, Event, State
from campaigns.problems import Refusal

ENDS = {State.DEAD: "is dead", State.RETIRED: "retires"}


def move(ledger: SubjectLedger[Any], state: State, text: str, note: str = "") -> Event:
    ledger.alter("Now", state.label.lower(), ledger.subject, state=state)
    # Work on a sheet that players cannot see is no news for them.
    is_secret = state == State.DRAFT and not ledger.subject.is_open
    seen = Audience.SECRET if is_secret else Audience.PUBLIC
    event = ledger.record(LeftOrReturned(), text, for_player=False, note=note, audience=seen)
    ledger.fill_posts()
    return event


def bring_back(ledger: SubjectLedger[Any]) -> Event:
    if ledger.subject.state not in ENDS:
        raise Refusal(f"{ledger.subject} is neither dead nor retired.")
    return move(ledger, State.APPROVED, f"{ledger.subject} returns to play.")
