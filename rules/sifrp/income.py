"""What a character's benefits pay each month."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from rules.sifrp import deeds
from rules.sifrp.derived import Derived
from rules.sifrp.plans import Plan, Prepared, prepare
from rules.sifrp.pools import Forbidden
from rules.sifrp.sheet import Sheet


def incomes(sheet: Sheet) -> Iterator[Prepared]:
    """Each monthly roll that pays without the Narrator's word, with the test that earns most."""
    for key, deed in deeds.known_to(sheet).items():
        if deed.per == "month" and deed.pay and not deed.pay.confirmed:
            own, ways = Derived(replace(sheet, states=frozenset())), []
            for test in deed.tests:
                with suppress(Forbidden):
                    ways.append(prepare(own, Plan(f"deed:{key}", test)))
            if ways:
                yield max(ways, key=_expected_degrees)


def _expected_degrees(prepared: Prepared) -> Fraction:
    chances = prepared.test.chances(prepared.difficulty or 0)
    return sum((outcome.degrees * chance for outcome, chance in chances.items()), Fraction(0))
