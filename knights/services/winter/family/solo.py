"""The year of a spouse whom nobody plays: Industry, and skill checks."""

from campaigns.words import counted
from dice.core.d20 import D20
from families.kin import Relative
from knights.ledger import money
from knights.models import Knight
from knights.services.winter.family.news import News
from rules.pendragon import rolling, stats
from rules.pendragon.family import solo
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.stats import Stat
from rules.pendragon.table_rolls import roll_against
from rules.pendragon.winter import phase
from rules.pendragon.winter.economy import PENCE_IN_A_POUND


def play(news: News, typed: int | None) -> int | None:
    """Returns the Industry that a spouse without a sheet has afterward."""
    household, ledger, spouse = news.household, news.step.ledger, news.household.spouse
    assert spouse
    value = household.industry if typed is None else typed
    test = industry_on_sheet(spouse, household.book) or D20("Industry", value)
    result, rolled = roll_against(test, news.dice)
    pence = max(
        solo.earnings(household.book, result.grade) * PENCE_IN_A_POUND, -ledger.knight.money
    )
    ledger.add("money", pence)
    checks = solo.checks(household.book, news.dice)
    news.rolls += [rolled, checks]
    earns = f"{'earns' if pence > 0 else 'loses'} {money(abs(pence))}" if pence else "earns nothing"
    has = f"{counted(checks.thrown.total, 'skill check')} and 1 training pick"
    news.say(f"{spouse} {earns}, and has {has}.")
    if spouse.sheet:
        return None
    gain = phase.experience_roll(Stat("skill", solo.INDUSTRY, "Industry check", value), news.dice)
    news.rolls.append(gain)
    return min(value + bool(gain.moves), solo.HIGHEST_INDUSTRY)


def industry_on_sheet(spouse: Relative, book: Rulebook) -> D20 | None:
    if not spouse.sheet:
        return None
    sheet, key = Knight.objects.get(pk=spouse.sheet.pk).sheet(book), f"skill:{solo.INDUSTRY}"
    return rolling.prepare(sheet, stats.stat_or_specialty(sheet, key) or stats.find(sheet, key))
