"""A year's income, and the standard of living that it pays for."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.problems import Refusal
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.winter.living import Standard

PENCE_IN_A_POUND = 240
MOST_MANORS = 100
LARGEST_INCOME = 1000  # In pounds, from one source.
OLDEST = 99  # Of a horse or a squire.
USUAL_STANDARD = "ordinary"
WHOLE = 100  # Percent.


@dataclass(frozen=True)
class Accounts:
    """All in pence."""

    manors: int
    estate_costs: int
    other_land: int  # Typed in a winter, with no manor on the sheet. It never reaches the purse.
    other_income: int
    most_support: int  # From that land, and then from a lord or family.

    @property
    def income(self) -> int:
        return self.manors - self.estate_costs + self.other_income

    @property
    def pounds_from_land(self) -> int:
        """Each gives Glory."""
        return (self.manors + self.other_land) // PENCE_IN_A_POUND

    def support(self, spent: int) -> int:
        """It pays for living, so none of it can be saved. `spent` is in pounds."""
        return min(self.most_support, spent * PENCE_IN_A_POUND)

    def balance(self, spent: int) -> int:
        """What the purse gains or loses."""
        return self.income + self.support(spent) - spent * PENCE_IN_A_POUND


def income_of(own_figure: int | None, book: Rulebook) -> int:
    """A manor's, in pounds."""
    return book.figures["manor-income"].value if own_figure is None else own_figure


def accounts(
    book: Rulebook,
    manors: Iterable[int | None],
    *,
    harvest: int = WHOLE,
    other_land: int = 0,
    other_income: int = 0,
    is_supported: bool = True,
) -> Accounts:
    """Given in pounds, and `harvest` in percent. Parts of a penny are dropped."""
    incomes = [income_of(each, book) for each in manors]
    yielded = sum(incomes) * PENCE_IN_A_POUND * harvest // WHOLE
    support = book.figures["lords-support"].value if is_supported and not incomes else 0
    return Accounts(
        manors=yielded,
        estate_costs=yielded * book.figures["estate-costs"].value // WHOLE,
        other_land=other_land * PENCE_IN_A_POUND,
        other_income=other_income * PENCE_IN_A_POUND,
        most_support=max(support, other_land) * PENCE_IN_A_POUND,
    )


def most_for(standard: Standard, book: Rulebook) -> int:
    """In pounds. Any more is the next standard."""
    higher = (each.least - 1 for each in book.standards.values() if each.least > standard.least)
    return min(higher, default=max(LARGEST_INCOME, standard.least))


def check_spending(standard: Standard, spent: int, book: Rulebook) -> None:
    most = most_for(standard, book)
    if not standard.least <= spent <= most:
        raise Refusal(f"{standard} living costs from £{standard.least:,} to £{most:,}.")
