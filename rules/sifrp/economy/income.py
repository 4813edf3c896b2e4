"""What a character's benefits pay each month."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan, PreparedRoll, prepare
from rules.sifrp.rolling.pools import Forbidden


def incomes(sheet: Sheet) -> Iterator[PreparedRoll]:
    """Each monthly roll that pays without the Narrator's word, with the test that earns most."""
    for key, special_test in special_tests.known_to(sheet).items():
        if special_test.per == "month" and special_test.pay and not special_test.pay.confirmed:
            own, ways = Derived(replace(sheet, states=frozenset())), []
            for test in special_test.tests:
                with suppress(Forbidden):
                    ways.append(prepare(own, Plan(SPECIAL_TEST + key, test)))
            if ways:
                yield max(ways, key=_expected_degrees)


def _expected_degrees(prepared: PreparedRoll) -> Fraction:
    chances = prepared.test.chances(prepared.difficulty or 0)
    return sum((outcome.degrees * chance for outcome, chance in chances.items()), Fraction(0))
