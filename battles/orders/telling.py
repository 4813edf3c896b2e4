"""Putting what happened into words, with its numbers or without those of closed units."""

from collections.abc import Collection

from battles.orders.events import Told
from dice.records import Dealt, RollRecord
from rules.sifrp.warfare.field import Field, State
from rules.sifrp.warfare.happenings import Happening, Harmed, Moved, Recovered, Rolled

RECOVERIES = {State.ROUTED: "rallies", State.DISORGANIZED: "re-organizes"}


def told(happening: Happening, field: Field, closed: Collection[str] = ()) -> Told:
    if isinstance(happening, Rolled):
        text = f"{happening.words(field)}{_result(happening)}."
        return Told(text=text, roll=_roll(happening, closed))
    if happening.unit in closed and (predicate := _without_numbers(happening)):
        return Told(text=f"{field.units[happening.unit]} {predicate}.")
    return Told(text=f"{happening.words(field)}.")


def numbers_of(rolled: Rolled, field: Field) -> Told:
    """For the Narrator, who has just read what came of the roll."""
    difficulty = rolled.result.difficulty
    against = "" if difficulty is None else f" against {difficulty}"
    dealt = f", for {rolled.damage} damage" if rolled.damage else ""
    text = f"{field.units[rolled.unit]} rolled {rolled.result.total}{against}{dealt}."
    return Told(text=text, roll=_roll(rolled, ()))


def _without_numbers(happening: Happening) -> str:
    match happening:
        case Harmed():
            is_news = happening.before != happening.after
            return f"is {happening.after.title()}" if is_news else "takes more damage"
        case Recovered():
            return RECOVERIES.get(happening.before, "recovers")
        case Moved(end=None):  # With no grid, its words give its Movement.
            return "moves"
    return ""


def _result(rolled: Rolled) -> str:
    if rolled.damage is not None:
        return " and hits" if rolled.damage else " and hits, but does no damage"
    if rolled.result.difficulty is None:
        return ""
    if rolled.result.degrees:
        return " and succeeds"
    return " but misses" if rolled.target else " but fails"


def _roll(rolled: Rolled, closed: Collection[str]) -> RollRecord | None:
    if rolled.unit in closed:
        return None
    roll = RollRecord.of_test(rolled.result)
    if rolled.result.difficulty is None:
        return roll
    if rolled.target in closed:
        return roll.but(against="a hidden number", difficulty=None, outcome="", degrees=0)
    parts = ", ".join(map(str, rolled.difficulty_lines)).removeprefix("+")
    against = f"{roll.difficulty} ({parts})" if parts else roll.against
    if rolled.damage is None:
        return roll.but(against=against)
    blow = Dealt(text=f"{rolled.damage} damage", lines=rolled.damage_lines)
    return roll.but(against=against, blow=blow)
