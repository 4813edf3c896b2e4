"""House Fortunes: when a house must roll, and the roll itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dice.core.notation import read_sum
from dice.core.plain import Sum, Thrown, throw
from dice.core.pools import Roll
from dice.core.source import Dice, fair
from dice.core.tests import Line, Result, Test
from rules.sifrp.catalog.houses import Fortune
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.houses import stewardship
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import check_spendable, spendable
from rules.sifrp.rolling import roll_changes
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rolling.roll_options import RollOption
from rules.sifrp.rulebook import Rulebook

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
    def added(self) -> int:
        """By the house, even where the Steward keeps no die."""
        return self.test.flat + sum(each.total for _, each in self.thrown)

    @property
    def total(self) -> int:
        return self.result.total + self.added

    @property
    def modifier(self) -> int:
        return self.total - sum(die.face for die in self.result.roll.dice if die.kept)

    @property
    def as_one_test(self) -> Result:
        """The Steward's, with all that the house added as a part of its modifier."""
        thrown = (Line(f"{each.total:+}", with_faces(why, each)) for why, each in self.thrown)
        test = replace(self.result.test.plus(self.added), lines=(*self.test.fixed_lines, *thrown))
        return Result(test, Roll(test.pool, self.result.roll.dice), None)


@dataclass(frozen=True)
class FortuneRollChanges:
    """What the Steward can still do about a roll, given as one test."""

    prepared: PreparedRoll
    result: Result
    applied: list[str]

    @property
    def offered(self) -> list[RollOption]:
        if self.result.test.cannot_succeed:
            return []
        return roll_changes.offered(self.prepared, self.result, self.applied)

    def amended(self, amendment: RollOption, dice: Dice) -> Result:
        """Of two rolls, the better is the one with the better Fortune."""
        book = self.prepared.sheet.book
        worst_to_best = list(book.fortunes.values())

        def merit(total: int) -> int:
            return worst_to_best.index(fortune_for(total, book))

        return roll_changes.amend(self.prepared, self.result, amendment, dice, merit)

    def foreseen(self, amendment: RollOption) -> Fortune | None:
        """What it would lead to, unless that is up to the dice."""
        if roll_changes.rolls_again(self.prepared, amendment):
            return None
        return fortune_for(self.amended(amendment, fair).total, self.prepared.sheet.book)


def with_faces(source: str, thrown: Thrown) -> str:
    """`Godswood (2d6-6: 5, 2)`."""
    faces = ", ".join(str(die.face) for die in thrown.dice)
    return f"{source} ({thrown.notation}: {faces})" if faces else source


def must_roll(rolled: Sequence[bool], most_unrolled: int = MOST_MONTHS_UNROLLED) -> bool:
    """Given whether it rolled in each of its earlier months, the latest first."""
    return len(rolled) >= most_unrolled and not any(rolled[:most_unrolled])


def affordable_dice(estate: Estate) -> int:
    return spendable(estate, "influence") // INFLUENCE_A_DIE


def fortunes_test(
    estate: Estate, steward: Sheet, bought: int = 0, spent: stewardship.Spent | None = None
) -> FortunesTest:
    """With so many dice bought with Influence, and whatever the Steward spends."""
    check_spendable(estate, "influence", bought * INFLUENCE_A_DIE)
    test = stewardship.prepared(estate, steward, spent).test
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
