"""Gaining, changing and losing a directed trait."""

from campaigns.actions import one_action
from campaigns.events import Awarded
from campaigns.ledger import delete, save
from campaigns.models import Request, Seat
from campaigns.payloads import ChangeLine
from campaigns.problems import Refusal
from campaigns.services import requests
from knights import statistics
from knights.events import DirectedTraitWanted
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
        title = f"Directed trait for {knight}: {name} {wanted.value}"
        details = DirectedTraitWanted(wanted=wanted)
        requests.ask(knight, KIND, title, key=wanted.key, details=details, by=by)


def grant(request: Request, by: Seat) -> None:
    _set(KnightLedger.of(request.subject, by), request.details_as(DirectedTraitWanted).wanted)


def _set(ledger: KnightLedger, wanted: DirectedTrait) -> None:
    knight, name = ledger.knight, wanted.name(ledger.book)
    rows = zip(knight.rows("directed"), knight.directed_traits, strict=True)
    if held := next((row for row, each in rows if each.key == wanted.key), None):
        delete(held, by=ledger.by)
    if wanted.value:
        save(statistics.new_directed(knight, wanted), by=ledger.by)
    knight.forget_rows()
    ledger.lines.append(
        ChangeLine(what=name, shown=f"+{wanted.value}" if wanted.value else "removed")
    )
    said = f"has {name} +{wanted.value}" if wanted.value else f"no longer has {name}"
    ledger.record(Awarded(), f"{knight} {said}.", for_player=False)
