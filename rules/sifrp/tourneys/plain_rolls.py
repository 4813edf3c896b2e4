"""A test that an event calls for, with no options."""

from dice.core.pools import Pool
from dice.core.tests import Test
from rules.sifrp.character.derived import Derived
from rules.sifrp.rolling.plans import Plan, prepare
from rules.sifrp.rolling.pools import Forbidden
from rules.sifrp.rulebook import Rulebook


def plain_test(own: Derived, key: str) -> Test:
    """Someone who cannot make it keeps no die, so that the event can still go on."""
    try:
        return prepare(own, Plan(key)).test
    except Forbidden as forbidden:
        return impossible_test(own.sheet.book, key, str(forbidden))


def impossible_test(book: Rulebook, key: str, why: str) -> Test:
    return Test(book.test_name(key), Pool(1, penalty_dice=1), doomed=why)
