"""Critical hits and fumbles."""

from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice
from dice.core.tests import Result
from rules.sifrp.catalog.scenes import CriticalOrFumble, Defeat
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rulebook import Rulebook


def critical_or_fumble(prepared: PreparedRoll, result: Result) -> CriticalOrFumble | None:
    """Only against a known foe: a bare difficulty may not be anyone's Defense."""
    if not (prepared.setup.arm and prepared.opponent and result.roll.dice):
        return None
    faces = [die.face for die in result.roll.dice]
    if set(faces) == {1} and not result.test.is_assured:
        return fumble(prepared.sheet.book, len(faces), prepared.setup.arm.possession.make)
    if prepared.maneuver:
        return None
    is_critical = result.degrees and result.total >= 2 * (result.difficulty or 0)
    return _row(prepared.sheet.book, "critical", faces.count(6)) if is_critical else None


def fumble(book: Rulebook, count: int, make: str) -> CriticalOrFumble | None:
    row = _row(book, "fumble", count)
    return _row(book, "fumble", row.instead[make]) if row and make in row.instead else row


def described(row: CriticalOrFumble | Defeat, dice: Dice) -> str:
    """Its summary, with the dice that it calls for thrown."""
    if not row.dice:
        return row.summary
    return row.summary.replace("{amount}", str(throw(read_sum(row.dice), dice).total))


def _row(book: Rulebook, table: str, count: int) -> CriticalOrFumble | None:
    rows = [
        each
        for each in book.criticals_and_fumbles.values()
        if each.table == table and each.count <= count
    ]
    return max(rows, key=lambda each: each.count, default=None)
