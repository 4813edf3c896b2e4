"""The manors that a knight holds, and other yearly income."""

from collections.abc import Iterable

from campaigns.ledger import delete
from campaigns.problems import Refusal
from knights.ledger import KnightLedger
from knights.models import Manor
from rules.pendragon.economy import MOST_MANORS


def add(ledger: KnightLedger, name: str = "", note: str = "", income: int | None = None) -> Manor:
    """As part of another action, whose event shows it. Without a name, it is numbered."""
    held = list(Manor.objects.filter(knight=ledger.knight).values_list("name", flat=True))
    if len(held) >= MOST_MANORS:
        raise Refusal(f"A sheet has room for {MOST_MANORS} manors.")
    numbered = (f"Manor {each}" for each in range(len(held) + 1, 2 * len(held) + 2))
    name = name or next(each for each in numbered if each not in held)
    manor = Manor(knight=ledger.knight, name=name, note=note, income=income)
    ledger.gain(name, manor)
    return manor


def hand_over(manors: Iterable[Manor], to: KnightLedger) -> None:
    """As part of another action. Each is a new row, so that both sheets hear of the change."""
    for manor in list(manors):
        add(to, manor.name, manor.note, manor.income)
        delete(manor, by=to.by)
