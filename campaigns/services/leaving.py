"""Death and retirement, as both games have them."""

from typing import Any

from campaigns.ledger import BaseLedger
from campaigns.models import Event, State
from campaigns.problems import Refusal

KIND = "standing"
ENDS = {State.DEAD: "is dead", State.RETIRED: "retires"}


def move(ledger: BaseLedger[Any], state: State, text: str, note: str = "") -> Event:
    ledger.alter("Standing", state.label.lower(), ledger.subject, state=state)
    event = ledger.record(KIND, text, for_player=False, note=note)
    ledger.settle()
    return event


def bring_back(ledger: BaseLedger[Any]) -> Event:
    if ledger.subject.state not in ENDS:
        raise Refusal(f"{ledger.subject} is neither dead nor retired.")
    return move(ledger, State.APPROVED, f"{ledger.subject} returns to play.")
