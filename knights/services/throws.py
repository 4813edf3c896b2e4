"""Throws of the dice, as the log keeps them."""

from collections.abc import Iterable

from dice.records import RollRecord
from rules.pendragon.table_rolls import TableRoll


def logged(rolls: Iterable[TableRoll]) -> tuple[RollRecord, ...]:
    return tuple(RollRecord.of_throw(each.name, each.thrown, each.outcome) for each in rolls)
