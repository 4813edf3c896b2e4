"""What a character's benefits pay each month."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan, PreparedRoll, prepare
from rules.sifrp.rolling.pools import Forbidden
from rules.sifrp.rulebook import Rulebook


def incomes(sheet: Sheet) -> Iterator[PreparedRoll]:
    """Each monthly roll that pays without the Narrator's word, with the test that earns most."""
    for key, special_test in special_tests.known_to(sheet).items():
        if _is_income(special_test):
            own, ways = Derived(replace(sheet, states=frozenset())), []
            for test in special_test.tests:
                with suppress(Forbidden):
                    ways.append(prepare(own, Plan(SPECIAL_TEST + key, test)))
            if ways:
                yield max(ways, key=_expected_degrees)


def paying_qualities(book: Rulebook) -> list[Quality]:
    return [each for each in book.qualities.values() if any(map(_is_income, each.rolls))]


def _is_income(special_test: SpecialTest) -> bool:
    pay = special_test.pay
    return special_test.per == "month" and pay is not None and not pay.confirmed


def _expected_degrees(prepared: PreparedRoll) -> Fraction:
    chances = prepared.test.chances(prepared.difficulty or 0)
    return sum((outcome.degrees * chance for outcome, chance in chances.items()), Fraction(0))
