"""Entering an aging roll, whether winter or a failed task forced it."""

from collections.abc import Iterable

from campaigns.ledger import relies_on, save_all
from campaigns.models import State
from campaigns.services import requests
from knights.ledger import KnightLedger
from rules.pendragon.harm import bedridden, has_wasted_away
from rules.pendragon.table_rolls import TableRoll
from rules.pendragon.winter.economy import OLDEST


def have_birthday(ledger: KnightLedger) -> None:
    """The horses and squires have theirs too."""
    ledger.add("age", 1)
    aged = list(ledger.knight.belongings.filter(age__lt=OLDEST))
    for each in aged:
        each.age = (each.age or 0) + 1
    save_all(aged, by=ledger.by)


def suffer(ledger: KnightLedger, rolls: Iterable[TableRoll], cause: str = "old age") -> str:
    """Returns how the event's sentence ends."""
    for each in rolls:
        if each.moves:
            ledger.shift(each.moves, -1)
    if has_wasted_away(ledger.sheet):
        spent = (f"attribute:{slug}" for slug, n in ledger.knight.attributes.items() if not n)
        relies_on(ledger.knight, *spent, by=ledger.by)
        ledger.alter("Life", "ended", ledger.knight, state=State.DEAD)
        return f", and dies of {cause}"
    return ", and is bedridden" if bedridden(ledger.sheet) else ""


def withdraw_if_dead(ledger: KnightLedger) -> None:
    """Only once the event is recorded, since withdrawing reads the knight afresh."""
    if not ledger.knight.in_play:
        requests.withdraw_all(ledger.knight, by=ledger.by)
