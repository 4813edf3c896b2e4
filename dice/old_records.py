"""A roll as the log keeps it: everything needed to show it and check it, for ever."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from dice.core.d20 import D20, SIDES, Grade, Rolled
from dice.core.outcomes import Outcome, named
from dice.core.plain import Thrown
from dice.core.pools import Die, Pool, Roll
from dice.core.tests import Line, Result, Test

Record = dict[str, Any]


def of_test(result: Result) -> Record:
    test, outcome = result.test, result.outcome
    is_by_no_margin = test.cannot_succeed and outcome == Outcome(0)
    return {
        "name": test.name,
        "notation": str(test.pool),
        "pool": asdict(test.pool),
        "dice": [asdict(die) for die in result.roll.dice],
        "modifier": test.pool.modifier if test.pool.kept else 0,
        "total": result.total,
        "difficulty": result.difficulty,
        "against": "" if result.difficulty is None else named(result.difficulty),
        "degrees": result.degrees,
        "free_degrees": test.free_degrees,
        "outcome": "Failure" if is_by_no_margin else str(outcome or ""),
        "why": test.cannot_succeed,
        "doomed": test.doomed,
        "is_assured": test.is_assured,
        "lines": of_lines(test.lines),
        "reminders": of_lines(test.reminders),
    }


def to_result(record: Record) -> Result:
    """The roll exactly as it was, for something that would change it afterwards."""
    pool = Pool(**record["pool"])
    test = Test(
        record["name"],
        pool,
        tuple(Line(**line) for line in record["lines"]),
        tuple(Line(**line) for line in record["reminders"]),
        record["free_degrees"],
        record["doomed"],
        record["is_assured"],
    )
    return Result(
        test, Roll(pool, tuple(Die(**die) for die in record["dice"])), record["difficulty"]
    )


def of_throw(name: str, thrown: Thrown) -> Record:
    return {
        "name": name,
        "notation": thrown.notation,
        "dice": [asdict(die) for die in thrown.dice],
        "total": thrown.total,
    }


def of_d20(rolled: Rolled) -> Record:
    return {
        "name": rolled.test.name,
        "value": rolled.test.value,
        "lines": of_lines(rolled.test.lines),
        "dice": [asdict(Die(rolled.face, sides=SIDES))],
        "modifier": rolled.excess,
        "total": rolled.face + rolled.excess,
        "outcome": rolled.grade.value,
        "succeeds": rolled.succeeds,
    }


def d20_total(record: Record) -> int:
    """A critical counts as 20, whatever the die showed."""
    total: int = SIDES if record["outcome"] == Grade.CRITICAL else record["total"]
    return total


def to_d20(record: Record) -> Rolled:
    lines = tuple(Line(**line) for line in record["lines"])
    return Rolled(D20(record["name"], record["value"], lines), record["dice"][0]["face"])


def of_lines(lines: Iterable[Line]) -> list[Record]:
    return [asdict(line) for line in lines]


def sentence(record: Record) -> str:
    """`Fighting (Axes): 14 against Challenging (9). Great success.`"""
    against = f" against {record['against']}" if record.get("against") else ""
    outcome = f" {record['outcome']}." if record.get("outcome") else ""
    return f"{record['name']}: {record['total']}{against}.{outcome}"
