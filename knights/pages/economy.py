"""What the manors on a sheet show, and the Economy and Stable steps of a winter."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from campaigns.models import Seat
from campaigns.text import by_name
from dice.core.d20 import D20, SIDES
from dice.core.plain import Sum
from knights.forms.winter import BEST_STEWARD
from knights.ledger import money
from knights.models import Belonging, Knight
from knights.services import manors
from knights.services.winter.budget import Budget
from knights.services.winter.economy import spouses_stewardship, stewardship
from knights.services.winter.stable import Stable
from knights.services.year import Progress
from rules.pendragon.sheet import Sheet
from rules.pendragon.winter import economy, harvest, stable
from rules.pendragon.winter.living import Harvest, Standard
from rules.store import pendragon


@dataclass(frozen=True)
class Offer:
    standard: Standard
    cost: int  # In pounds, as is `most`.
    most: int
    effects: str
    money_left: str
    short_by: str


@dataclass(frozen=True)
class Steward:
    test: D20
    chances: dict[Harvest, Fraction]

    @property
    def loss(self) -> Fraction:
        return sum((n for e, n in self.chances.items() if e.percent < economy.WHOLE), Fraction())

    @property
    def gain(self) -> Fraction:
        return sum((n for e, n in self.chances.items() if e.percent > economy.WHOLE), Fraction())

    @property
    def no_change(self) -> Fraction:
        return 1 - self.loss - self.gain


@dataclass(frozen=True)
class HorseRow:
    horse: Belonging
    age: int
    modifier: int
    losing_face: int

    @property
    def risk(self) -> Fraction:
        return Fraction(self.losing_face, SIDES)


def manor_section(knight: Knight, seat: Seat) -> dict[str, Any]:
    book, held = pendragon(seat.campaign), list(knight.manors.all())
    return {
        "manors": [(each, economy.income_of(each.income, book)) for each in held],
        "receivers": by_name(manors.receivers(knight, seat)) if held else [],
        "usual_income": economy.income_of(None, book),
        "largest_income": economy.LARGEST_INCOME,
    }


def plain_note(progress: Progress, sheet: Sheet) -> dict[str, Any]:
    if progress.due != "economy":
        return {}
    return {
        "budget": Budget(progress, sheet.book),
        "standards": sheet.book.standards.values(),
        "largest_income": economy.LARGEST_INCOME,
    }


def economy_step(progress: Progress, sheet: Sheet, seat: Seat) -> dict[str, Any]:
    book = sheet.book
    budget = Budget(progress, book)
    offers = {slug: _offer(budget, each) for slug, each in book.standards.items()}
    context = {
        "budget": budget,
        "account_lines": _account_lines(budget),
        "suggested": offers.pop(budget.suggested.slug),
        "other_offers": offers.values(),
        "estate_costs": book.figures["estate-costs"],
        "lords_support": book.figures["lords-support"],
        "largest_income": economy.LARGEST_INCOME,
    }
    if not budget.can_harvest:
        return context
    spouse, theirs = spouses_stewardship(progress.knight, sheet, seat) or (None, None)
    hired = [D20("Stewardship", value) for value in range(1, BEST_STEWARD + 1)]
    tests = [stewardship(sheet), *([theirs] if theirs else []), *hired]
    own, *others = map(Steward, tests, harvest.chances(tests, book))
    spouses = others.pop(0) if spouse else None
    return context | {
        "own_harvest": own,
        "spouse": spouse,
        "spouses_harvest": spouses,
        "spouse_is_better": bool(spouses and spouses.loss < own.loss),
        "stewards": others,
        "weather": harvest.weather(book),
        "harvest_dice": harvest.throws(book),
    }


def stable_step(progress: Progress, sheet: Sheet, seat: Seat) -> dict[str, Any]:
    book = sheet.book
    held = Stable(progress, book, seat.campaign.month)
    return {
        "stable": held,
        "horses": [_horse_row(held, each) for each in held.horses],
        "horse_dice": [(each.name, Sum(((each.quantity, SIDES),))) for each in held.horses],
        "has_ageless_horse": any(each.age is None for each in held.horses),
        "squires": [(each, held.age_of(each)) for each in dict.fromkeys(held.squires)],
        "old_age": book.figures["horse-old-age"],
        "first_age": book.figures["horse-first-age"],
        "last_squire_age": book.figures["squire-last-age"],
    }


def _account_lines(budget: Budget) -> list[tuple[str, str]]:
    accounts = budget.accounts
    changes = {
        "Manors": accounts.manors,
        "Estate costs": -accounts.estate_costs,
        "Other income": accounts.other_income,
    }
    lines = [(name, "+" * (n > 0) + money(n)) for name, n in changes.items() if n]
    return [("Money", money(budget.progress.knight.money)), *lines]


def _offer(budget: Budget, standard: Standard) -> Offer:
    cost = budget.cost(standard)
    left = budget.purse_after(cost)
    return Offer(
        standard,
        cost,
        economy.most_for(standard, budget.book),
        standard.effects(budget.living(standard, cost)),
        money_left=money(left),
        short_by=money(-left) if left < 0 else "",
    )


def _horse_row(held: Stable, horse: Belonging) -> HorseRow:
    modifier = held.modifier_of(horse)
    losing_face = stable.highest_losing_face(modifier, held.book)
    return HorseRow(horse, held.age_of(horse), modifier, losing_face)
