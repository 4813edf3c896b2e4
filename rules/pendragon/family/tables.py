"""Rolling on one of the Family step's tables."""

from collections.abc import Callable
from dataclasses import replace

from dice.core.plain import throw
from dice.core.source import Dice
from rules.pendragon.family.catalog import FamilyTable, Result
from rules.pendragon.table_rolls import ONE_D20, TableRoll

# One face in twenty is missed this often in a row about once in 800 million rolls.
MOST_TRIES = 400


def roll(table: FamilyTable, name: str, dice: Dice, modifier: int = 0) -> tuple[Result, TableRoll]:
    thrown = throw(replace(ONE_D20, modifier=modifier), dice)
    result = table.result(thrown.total)
    return result, TableRoll(name, thrown, result.name)


def roll_until(
    table: FamilyTable, name: str, dice: Dice, is_possible: Callable[[Result], bool]
) -> tuple[Result, TableRoll] | None:
    """Only the throw that stands is kept. With nothing possible, no die is thrown."""
    possible = [each for each in table.chances() if is_possible(each)]
    for _ in range(MOST_TRIES if possible else 0):
        result, rolled = roll(table, name, dice)
        if result in possible:
            return result, rolled
    return None
