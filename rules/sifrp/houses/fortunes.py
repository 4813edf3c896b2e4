"""House Fortunes: when a house must roll, and the roll itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dice.core.notation import read_sum
from dice.core.plain import Sum, Thrown, throw
from dice.core.source import Dice
from dice.core.tests import Line, Result, Test
from rules.sifrp.arms import equipped
from rules.sifrp.attempts import Attempt
from rules.sifrp.bearing import Bearing, Moment
from rules.sifrp.catalog.effects import Effect
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import check_spendable, spendable
from rules.sifrp.pools import build_test
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import Sheet

MOST_MONTHS_UNROLLED = 2
INFLUENCE_A_DIE = 5


@dataclass(frozen=True)
class FortunesTest:
    """The Steward's test, and what the house adds to its result. Each term has its source."""

    steward: Test
    numbers: tuple[tuple[str, int], ...]
    dice: tuple[tuple[str, Sum], ...]

    def __str__(self) -> str:
        pool = self.steward.plus(self.flat).pool
        return " + ".join(map(str, [pool, *(each for _, each in self.dice)]))

    @property
    def flat(self) -> int:
        return sum(amount for _, amount in self.numbers)

    @property
    def lines(self) -> list[Line]:
        return [*self.fixed_lines, *(Line(f"+{each}", source) for source, each in self.dice)]

    @property
    def fixed_lines(self) -> list[Line]:
        return [*self.steward.lines, *(Line(f"{n:+}", source) for source, n in self.numbers)]

    def roll(self, dice: Dice) -> "FortunesRoll":
        result = self.steward.roll(dice)
        return FortunesRoll(self, result, tuple((why, throw(d, dice)) for why, d in self.dice))


@dataclass(frozen=True)
class FortunesRoll:
    test: FortunesTest
    result: Result
    thrown: tuple[tuple[str, Thrown], ...]

    @property
    def total(self) -> int:
        return self.result.total + self.test.flat + sum(each.total for _, each in self.thrown)

    @property
    def lines(self) -> list[Line]:
        thrown = (Line(f"{each.total:+}", with_faces(why, each)) for why, each in self.thrown)
        return [*self.test.fixed_lines, *thrown]


def with_faces(source: str, thrown: Thrown) -> str:
    """`Godswood (2d6-6: 5, 2)`."""
    faces = ", ".join(str(die.face) for die in thrown.dice)
    return f"{source} ({thrown.notation}: {faces})" if faces else source


def acting_steward(book: Rulebook, name: str, status: int, stewardship: int) -> Sheet:
    """Someone who has no sheet of their own."""
    ranks = {"status": status, "status.stewardship": stewardship}
    return Sheet(book, book.ages["adult"], name, ranks=ranks)


def must_roll(rolled: Sequence[bool], most_unrolled: int = MOST_MONTHS_UNROLLED) -> bool:
    """Given whether it rolled in each of its earlier months, the latest first."""
    return len(rolled) >= most_unrolled and not any(rolled[:most_unrolled])


def affordable_dice(estate: Estate) -> int:
    return spendable(estate, "influence") // INFLUENCE_A_DIE


def fortunes_test(estate: Estate, steward: Sheet, bought: int = 0) -> FortunesTest:
    """With so many dice bought with Influence."""
    check_spendable(estate, "influence", bought * INFLUENCE_A_DIE)
    # A month's stewardship is not changed by how the Steward stands this minute.
    steward = replace(steward, states=frozenset())
    banners = (
        Bearing(str(holding), Effect.model_validate({"dice": effect.fortunes_dice}))
        for holding, effect in estate.effects()
        if effect.fortunes_dice
    )
    attempt = Attempt("status.stewardship", situations={"house-fortunes": 1})
    test = build_test(steward, attempt, equipped(Moment.of(steward)).under(banners)).test
    dice = [(source, each) for source, each in _from_holdings(estate) if each.groups]
    if bought:
        dice.append((f"for {bought * INFLUENCE_A_DIE} Influence", Sum(((bought, 6),))))
    return FortunesTest(replace(test, name="House Fortunes"), _numbers(estate), tuple(dice))


def flat_modifier(estate: Estate) -> int:
    """Law, Population and the finished holdings that add a plain number."""
    return sum(amount for _, amount in _numbers(estate))


def fortune_for(total: int, book: Rulebook) -> Fortune:
    table = {each: fortune for fortune in book.fortunes.values() for each in fortune.totals}
    return table[max(min(table), min(total, max(table)))]


def _numbers(estate: Estate) -> tuple[tuple[str, int], ...]:
    bands = (
        (f"{resource} {estate.resources[slug]}", modifier)
        for slug, resource in estate.book.resources.items()
        if (modifier := estate.band(slug).fortunes) is not None
    )
    plain = ((source, each.modifier) for source, each in _from_holdings(estate) if not each.groups)
    return (*bands, *plain)


def _from_holdings(estate: Estate) -> list[tuple[str, Sum]]:
    return [
        (str(held), read_sum(each.fortunes)) for held, each in estate.effects() if each.fortunes
    ]
