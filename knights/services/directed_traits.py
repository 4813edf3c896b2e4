"""Gaining, changing and losing a directed trait."""

from dataclasses import asdict

from campaigns.actions import one_action
from campaigns.models import Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from knights.ledger import KnightLedger
from knights.models import Knight
from rules.pendragon.sheet import DirectedTrait

KIND = "knight-directed-trait"


@one_action()
def seek(knight: Knight, wanted: DirectedTrait, *, by: Seat) -> None:
    """The Narrator sets it at once; a player asks. A value of 0 removes it."""
    ledger = KnightLedger.in_play(knight, by)
    if wanted.trait not in ledger.book.sides:
        raise Refusal("There is no such trait.")
    name, held = wanted.name(ledger.book), ledger.sheet.directed_traits
    if wanted.value == next((each.value for each in held if each.key == wanted.key), 0):
        raise Refusal(f"{name} is {wanted.value} already.")
    if by.is_narrator:
        _set(ledger, wanted)
    else:
        title = f"{name} at {wanted.value} for {knight}"
        requests.ask(knight, KIND, title, key=wanted.key, details=asdict(wanted), by=by)


def grant(request: Request, by: Seat) -> None:
    _set(KnightLedger.of(request.subject, by), DirectedTrait(**request.details))


def _set(ledger: KnightLedger, wanted: DirectedTrait) -> None:
    knight, name = ledger.knight, wanted.name(ledger.book)
    others = [each for each in ledger.sheet.directed_traits if each.key != wanted.key]
    kept = [asdict(each) for each in (*others, wanted) if each.value]
    ledger.alter(name, f"+{wanted.value}" if wanted.value else "gone", knight, directed_traits=kept)
    said = f"has {name} +{wanted.value}" if wanted.value else f"no longer has {name}"
    ledger.record("award", f"{knight} {said}.", for_player=False)
