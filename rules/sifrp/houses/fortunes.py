"""House Fortunes: the roll, and what may come of it."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.problems import Refusal
from dice.core.notation import read_sum
from dice.core.tests import Line, Test
from rules.sifrp.attempts import Attempt
from rules.sifrp.bearing import Moment
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.houses.estate import Estate
from rules.sifrp.pools import build_test
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import Sheet


def acting_steward(book: Rulebook, name: str, status: int, stewardship: int) -> Sheet:
    """Someone who has no sheet of their own."""
    ranks = {"status": status, "status.stewardship": stewardship}
    return Sheet(book, book.ages["adult"], name, ranks=ranks)


def fortunes_test(estate: Estate, steward: Sheet) -> Test:
    # A month's stewardship is not changed by how the Steward stands this minute.
    steward = replace(steward, states=frozenset())
    test = build_test(steward, Attempt("status.stewardship", situations={"house-fortunes": 1})).test
    for slug, resource in estate.book.resources.items():
        if (modifier := estate.band(slug).fortunes) is not None:
            test = test.plus(
                modifier, Line(f"{modifier:+}", f"{resource} {estate.resources[slug]}")
            )
    return replace(test, name="House Fortunes")


def fortune_for(total: int, book: Rulebook) -> Fortune:
    table = {each: fortune for fortune in book.fortunes.values() for each in fortune.totals}
    return table[max(min(table), min(total, max(table)))]


def describe_range(fortune: Fortune) -> str:
    def span(most: int) -> str:
        return f"{fortune.sign:+}" + (f" to {fortune.sign * most:+}" if most > 1 else "")

    two = f", or {span(fortune.two)} each to two" if fortune.two else ""
    return f"{span(fortune.one)} to one resource{two}"


def check_range(fortune: Fortune, moves: Mapping[str, int]) -> None:
    most = {1: fortune.one, 2: fortune.two}.get(len(moves), 0)
    if not moves or not all(1 <= move * fortune.sign <= most for move in moves.values()):
        raise Refusal(f"{fortune} is {describe_range(fortune)}. Override it to do otherwise.")


def consequences(moves: Mapping[str, int], steward: Sheet) -> list[tuple[str, str, int]]:
    """What follows from the Fortune's own changes: each with its source, resource and amount."""
    if moves.get("wealth", 0) <= 0:
        return []
    gains = Moment.of(steward).amounts(Touch.FORTUNE_WEALTH)
    return [(source, "wealth", amount) for source, amount in gains]


def flat_modifier(estate: Estate) -> int:
    """Law, Population and the finished holdings that add a plain number."""
    bands = sum(estate.band(slug).fortunes or 0 for slug in estate.resources)
    added = (read_sum(effect.fortunes) for _, effect in estate.effects() if effect.fortunes)
    return bands + sum(each.modifier for each in added if not each.groups)
