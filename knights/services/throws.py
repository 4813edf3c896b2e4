"""Throws of the dice, as the log keeps them."""

from collections.abc import Iterable

from dice import old_records as records
from dice.core.source import Dice
from dice.core.typed import mark
from rules.pendragon.table_rolls import TableRoll


def logged(casts: Iterable[TableRoll], dice: Dice) -> dict[str, object]:
    """The details that `dice/throws.html` draws."""
    rolls = [records.of_throw(each.name, each.thrown) | {"outcome": each.outcome} for each in casts]
    return {"rolls": rolls, **mark(dice)}
