"""The harvest: Stewardship against the year's Misfortune."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from dice.core.d20 import D20, Grade
from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.table_rolls import ONE_D20, TableRoll, roll_against
from rules.pendragon.winter.living import Harvest

SCORES = {Grade.FUMBLE: 0, Grade.FAILURE: 1, Grade.SUCCESS: 2, Grade.CRITICAL: 3}
WEATHER_SIDES = 6


def weather(book: Rulebook) -> Sum:
    """Its total is Misfortune's value."""
    count, bonus = (book.figures[f"misfortune-{each}"].value for each in ("dice", "bonus"))
    return Sum(((count, WEATHER_SIDES),), bonus)


def throws(book: Rulebook) -> list[tuple[str, Sum]]:
    """In the order that they are rolled."""
    return [("the weather", weather(book)), ("Stewardship", ONE_D20), ("Misfortune", ONE_D20)]


def result(own: Grade, misfortune: Grade, book: Rulebook) -> Harvest:
    margin = SCORES[own] - SCORES[misfortune]
    reached = (each for each in book.harvests.values() if each.margin <= margin)
    return max(reached, key=lambda each: each.margin)


def roll(stewardship: D20, book: Rulebook, dice: Dice) -> tuple[Harvest, list[TableRoll]]:
    thrown = throw(weather(book), dice)
    own, own_line = roll_against(stewardship, dice)
    theirs, their_line = roll_against(D20("Misfortune", thrown.total), dice)
    lines = [TableRoll("Weather", thrown, f"Misfortune {thrown.total}"), own_line, their_line]
    return result(own.grade, theirs.grade, book), lines


def chances(stewardships: Iterable[D20], book: Rulebook) -> Iterator[dict[Harvest, Fraction]]:
    """For each in turn. The weather is worked out once."""
    totals, misfortune = weather(book).added_to({0: 1}), dict.fromkeys(Grade, Fraction())
    for total, ways in totals.items():
        for theirs, chance in D20("Misfortune", total).chances().items():
            misfortune[theirs] += chance * ways / totals.total()
    results = {(own, theirs): result(own, theirs, book) for own in Grade for theirs in Grade}
    for stewardship in stewardships:
        found = dict.fromkeys(book.harvests.values(), Fraction())
        for own, chance in stewardship.chances().items():
            for theirs, their_chance in misfortune.items():
                found[results[own, theirs]] += chance * their_chance
        yield found
