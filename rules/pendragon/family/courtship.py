"""Finding a spouse, and what a wedding brings."""

from dataclasses import dataclass

from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from dice.core.typed import for_the_rest
from rules.pendragon import stats
from rules.pendragon.family import tables
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet
from rules.pendragon.stats import Stat
from rules.pendragon.table_rolls import TableRoll

BELOW, WITHIN = "below", "within"


@dataclass(frozen=True)
class Dowry:
    rolls: tuple[TableRoll, ...]
    manors: int
    pounds: int
    glory: int


def statistic(sheet: Sheet, way: str) -> Stat:
    """Someone without the passion rolls against 0."""
    if way == BELOW:
        name = sheet.book.passions["loyalty-lord"].name
        return Stat("passion", name, name, sheet.passions.get(name, 0))
    return stats.stat_or_specialty(sheet, "skill:courtesy") or stats.find(sheet, "skill:courtesy")


def dowry(book: Rulebook, way: str, years_waited: int, dice: Dice) -> Dowry:
    rolls = []
    if way == BELOW:
        (result,) = book.family_tables["marriage-below-class"].rows
    else:
        table = book.family_tables["marriage-within-class"]
        result, rolled = tables.roll(table, "Marriage", dice, years_waited)
        rolls, dice = [rolled], for_the_rest(dice)
    thrown = throw(read_sum(result.pounds), dice)
    pounds = max(thrown.total, 0)
    rolls.append(TableRoll("Dowry", thrown, f"£{pounds:,}"))
    return Dowry(tuple(rolls), result.manors, pounds, glory_from(book, result.glory))


def glory_from(book: Rulebook, spouses_glory: int) -> int:
    return min(spouses_glory, book.figures["marriage-glory"].value)
