"""The Economy step of a winter: the harvest, the year's income, and the standard of living."""

from collections.abc import Iterator
from dataclasses import replace
from uuid import UUID

from campaigns.ledger import relies_on, relies_on_all
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from dice.core.d20 import D20
from families.kin import Relative
from families.models import Sex
from knights.ledger import KnightLedger, money
from knights.models import Belonging, Knight
from knights.services import aging
from knights.services.winter.budget import Budget
from knights.services.winter.family.household import kin_for_winter
from knights.services.winter.step import Step
from rules.pendragon import rolling, stats
from rules.pendragon.family import solo
from rules.pendragon.sheet import Sheet
from rules.pendragon.table_rolls import TableRoll, roll_against
from rules.pendragon.winter import economy, harvest
from rules.pendragon.winter.living import Standard

CON = "attribute:con"


def stewardship(sheet: Sheet) -> D20:
    skill = stats.stat_or_specialty(sheet, "skill:stewardship")
    return rolling.prepare(sheet, skill) if skill else D20("Stewardship", 0)


def spouses_stewardship(knight: Knight, sheet: Sheet, seat: Seat) -> tuple[Relative, D20] | None:
    """From an open sheet, or a beginner's with no sheet. Any other sheet's numbers are secret."""
    kin = kin_for_winter(knight, seat)
    if not (spouse := kin.spouse(own.id) if (own := kin.find(knight.pk)) else None):
        return None
    if not spouse.sheet:
        role = "knight" if spouse.sex == Sex.MALE else "lady"
        value = solo.starting_skill(sheet, "stewardship", role)
    elif spouse.sheet.is_open and spouse.sheet.in_play:
        theirs = Knight.objects.get(pk=spouse.sheet.pk).sheet(sheet.book)
        skill = stats.stat_or_specialty(theirs, "skill:stewardship")
        value = skill.value if skill else 0
    else:
        return None
    return spouse, D20(f"{spouse}’s Stewardship", value)


def roll_harvest(step: Step, steward: int | None = None, spouse: UUID | None = None) -> Event:
    """The manors are run by someone with the skill `steward`, or else by that `spouse`."""
    budget = Budget(step.progress, step.ledger.book)
    if not budget.manors:
        raise Refusal(f"{step.knight} holds no manor that pays this winter, and has no harvest.")
    if not budget.can_harvest:
        raise Refusal("This year’s harvest is already rolled.")
    _relies_on_manors(budget, step)
    test = stewardship(step.ledger.sheet)
    if steward is not None:
        test = D20("A steward’s Stewardship", steward)
    elif spouse:
        found = spouses_stewardship(step.knight, step.ledger.sheet, step.ledger.by)
        if not found or found[0].id != spouse:
            raise Refusal("That spouse can no longer run the manors. Choose again.")
        test = found[1]
    result, rolls = harvest.roll(test, budget.book, step.dice)
    text = f"{result}: the manors yield {result.percent}% of their usual income."
    return step.record(text, rolls, harvest=result.percent, is_partial=True)


def settle(
    step: Step,
    standard: str,
    note: str = "",
    *,
    spent: int | None = None,
    income: int | None = None,
    shown: str = "",
) -> Event:
    """`spent` and `income`, which is from land that is not on the sheet, are in pounds."""
    ledger, knight = step.ledger, step.knight
    budget, chosen = Budget(step.progress, ledger.book, income), ledger.book.standards[standard]
    spent = chosen.least if spent is None else spent
    _check(budget, chosen, spent, shown)
    is_forced = chosen == budget.suggested != budget.usual
    _relies_on_manors(budget, step)
    relies_on(knight, "other_income", "is_supported", by=ledger.by)
    if balance := budget.accounts.balance(spent):
        ledger.add("money", balance)
    _wear_armor(ledger, chosen.armor_loss)
    rolls = [_roll_con(step)] if chosen.needs_con_roll else []
    text = f"Standard of living: {chosen.name.lower()}, for £{spent:,}."
    text += "".join(f" {each}" for each in _income_in_words(budget.accounts, spent))
    if any(each.moves for each in rolls):
        text += f" {knight} loses 1 CON{aging.suffer(ledger, rolls, 'hunger and cold')}."
    event = step.record(
        text,
        rolls,
        note,
        standard=standard,
        usual_standard=budget.usual.slug if is_forced else "",
        spent=spent,
        living=budget.living(chosen, spent),
        income=budget.accounts.pounds_from_land,
        other_land=budget.other_land,
        manors=tuple(each.land_id for each in budget.manors),
    )
    aging.withdraw_if_dead(ledger)
    return event


def _check(budget: Budget, standard: Standard, spent: int, shown: str) -> None:
    if shown and shown != budget.version:
        raise Refusal("The income or the costs have changed. Check them, and try again.")
    if budget.must_harvest:
        raise Refusal("Roll for the harvest first.")
    economy.check_spending(standard, spent, budget.book)
    if (left := budget.purse_after(spent)) < 0:
        raise Refusal(
            f"{budget.progress.knight} is {money(-left)} short of £{spent:,} for {standard} "
            "living. Spend less, or add money under Household."
        )


def _relies_on_manors(budget: Budget, step: Step) -> None:
    relies_on_all(((each, "income") for each in budget.manors), by=step.ledger.by)


def _income_in_words(accounts: economy.Accounts, spent: int) -> Iterator[str]:
    if land := accounts.manors + accounts.other_land:
        yield f"Income from land: {money(land)}."
    if accounts.estate_costs:
        yield f"Estate costs: {money(accounts.estate_costs)}."
    if accounts.other_income:
        yield f"Other income: {money(accounts.other_income)}."
    if accounts.other_land:
        yield "That land pays only for living."
    if (support := accounts.support(spent) - accounts.other_land) > 0:
        yield f"A lord or family pays {money(support)}."


def _wear_armor(ledger: KnightLedger, points: int) -> None:
    """The best suit, which is the one that is worn."""
    suits = ledger.knight.belongings.filter(kind=Belonging.Kind.ARMOR, number__gt=0)
    if points and (worn := suits.order_by("-number", "gained_at").first()):
        left = max((worn.number or 0) - points, 0)
        ledger.alter(worn.name, f"now stops {left} damage", worn, number=left)


def _roll_con(step: Step) -> TableRoll:
    sheet = step.ledger.sheet
    rolled, line = roll_against(rolling.prepare(sheet, stats.find(sheet, CON)), step.dice)
    return line if rolled.succeeds else replace(line, moves=CON)
