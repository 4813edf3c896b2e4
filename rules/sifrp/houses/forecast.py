"""The exact chance of each Fortune, as things stand and as they might."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import lcm

from campaigns.problems import Refusal
from dice.core import odds
from dice.core.plain import Sum
from dice.core.pools import Pool
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses import building, fortunes, stewardship
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.fortunes import FortunesTest
from rules.sifrp.rolling.roll_options import RollOption
from rules.sifrp.rulebook import Rulebook

MOST_DICE_FORECAST = 8  # By then almost every total is off the top of the table.


@dataclass(frozen=True)
class Forecast:
    name: str
    test: FortunesTest
    chances: Mapping[Fortune, Fraction]  # Worst to best.
    note: str = ""

    @property
    def good(self) -> Fraction:
        return sum((chance for each, chance in self.chances.items() if each.sign > 0), Fraction(0))

    @property
    def bad(self) -> Fraction:
        return 1 - self.good


def forecast(estate: Estate, steward: Sheet, bought: int = 0, name: str = "") -> Forecast:
    test = fortunes.fortunes_test(estate, steward, bought)
    return Forecast(name, test, chances(test, estate.book))


def chances(test: FortunesTest, book: Rulebook) -> dict[Fortune, Fraction]:
    ways = _ways(test.steward.pool, tuple(each for _, each in test.dice))
    found: Counter[str] = Counter()
    for total, count in ways.items():
        found[fortunes.fortune_for(total + test.flat, book).slug] += count
    return {each: Fraction(found[each.slug], found.total()) for each in book.fortunes.values()}


def with_stewards(estate: Estate, others: Iterable[Sheet], bought: int) -> Iterator[Forecast]:
    for other in others:
        with suppress(Refusal):  # One who cannot make the test is no possible Steward.
            yield forecast(estate, other, bought, other.name)


def with_spending(
    estate: Estate, steward: Sheet, bought: int
) -> Iterator[tuple[RollOption, Forecast]]:
    """Each way to spend one point of the Steward's Glory or Destiny."""
    for roll_option in stewardship.to_spend(estate, steward):
        test = fortunes.fortunes_test(estate, steward, bought, {roll_option.key: 1})
        yield roll_option, Forecast(roll_option.label, test, chances(test, estate.book))


def with_influence(estate: Estate, steward: Sheet, bought: int) -> Iterator[Forecast]:
    for dice in range(min(fortunes.affordable_dice(estate), MOST_DICE_FORECAST) + 1):
        if dice != bought:
            yield forecast(estate, steward, dice, f"{dice * fortunes.INFLUENCE_A_DIE} Influence")


def with_holdings(estate: Estate, steward: Sheet, bought: int) -> Iterator[Forecast]:
    """Each that could be begun now and would change the roll, as if it were finished."""
    for project in _projects(estate):
        with suppress(Refusal):
            found = forecast(project.after, steward, bought, project.holding.what)
            yield replace(found, note=building.points(project.cost, estate.book))


def _projects(estate: Estate) -> Iterator[building.Project]:
    domains = [each.key for each in estate.of_kind("domain")]
    for entry in (each for each in estate.book.holdings.values() if not each.is_hidden):
        choices = {each.choice for each in entry.effects if each.fortunes or each.fortunes_dice}
        places = domains if entry.kind in building.IN_A_DOMAIN else [""]
        for choice in sorted(choices):
            ways = (building.new(estate, entry, domain=each, choice=choice) for each in places)
            if project := next((each for each in ways if not each.obstacles), None):
                yield project


@lru_cache(maxsize=512)
def _ways(pool: Pool, added: tuple[Sum, ...]) -> Mapping[int, int]:
    """Whole numbers, since adding fractions at each step is what would make it slow."""
    totals = odds.totals(pool)
    scale = lcm(*(chance.denominator for chance in totals.values()))
    ways = {total: int(chance * scale) for total, chance in totals.items()}
    for each in added:
        ways = each.added_to(ways)
    return ways
