"""The quick melee: entrants are paired, and the lower Fighting result of each pair is out."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from dice.core import odds
from dice.core.lots import shuffled
from dice.core.source import Dice
from dice.core.tests import Result, Test
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.tourneys.plain_rolls import plain_test

T = TypeVar("T")


def fighting_key(sheet: Sheet) -> str:
    """Each fights with the kind of weapon that they know best."""
    specialties = (each.slug for each in sheet.book.specialties_of["fighting"])
    best = max(specialties, key=sheet.rank)
    return best if sheet.rank(best) else "fighting"


def fighting_test(own: Derived) -> Test:
    return plain_test(own, fighting_key(own.sheet))


def paired(people: Sequence[T], dice: Dice) -> tuple[list[tuple[T, T]], T | None]:
    """By lot. With an odd number, one is left with no foe."""
    drawn = shuffled(people, dice)
    odd = drawn.pop() if len(drawn) % 2 else None
    return list(zip(drawn[::2], drawn[1::2], strict=True)), odd


def teams(party: Sequence[T], others: Sequence[T], count: int, dice: Dice) -> list[list[T]]:
    """As even as can be. The party stays together, as far as a team has room."""
    drawn = [*party, *shuffled(others, dice)]
    edges = [-(-len(drawn) * each // count) for each in range(count + 1)]
    return [drawn[edges[each] : edges[each + 1]] for each in range(count)]


def can_be_decided(first: Test, second: Test) -> bool:
    """Two who keep no die would tie for ever."""
    return bool(first.pool.kept or second.pool.kept)


def duel(first: Test, second: Test, dice: Dice) -> list[tuple[Result, Result]]:
    """Ties are rolled again, so the last pair of results decides."""
    rolled = [(first.roll(dice), second.roll(dice))]
    while rolled[-1][0].total == rolled[-1][1].total and can_be_decided(first, second):
        rolled.append((first.roll(dice), second.roll(dice)))
    return rolled


def first_wins(pair: tuple[Result, Result]) -> bool:
    """A tie that cannot be decided goes to the one who was drawn first."""
    return pair[0].total >= pair[1].total


def chance_to_win(first: Test, second: Test) -> Fraction:
    """The first's, with ties rolled again."""
    mine, theirs = odds.totals(first.pool).items(), odds.totals(second.pool).items()
    wins = sum((p * q for own, p in mine for other, q in theirs if own > other), Fraction(0))
    losses = sum((p * q for own, p in mine for other, q in theirs if own < other), Fraction(0))
    return wins / (wins + losses) if wins or losses else Fraction(1)
