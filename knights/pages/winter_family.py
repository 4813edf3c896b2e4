"""What the Family step of a winter shows."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.leaving import ENDS
from dice.core.d20 import D20
from dice.core.notation import read_sum
from dice.core.plain import Sum
from families.kin import Relative
from knights.forms.winter_family import OLDEST_SPOUSE
from knights.models import Knight
from knights.services.winter.family import consent, courting, naming, weddings
from knights.services.winter.family.household import Household
from knights.services.winter.family.solo import industry_on_sheet
from knights.services.year import Progress
from rules.kinship import BLOOD
from rules.pendragon.family import courtship, solo
from rules.pendragon.family.wording import of_dowry
from rules.pendragon.sheet import Sheet
from rules.pendragon.table_rolls import ONE_D20


@dataclass(frozen=True)
class Way:
    """To court."""

    slug: str
    test: D20 | None
    barred: str = ""

    @property
    def chance(self) -> Fraction:
        return self.test.success() if self.test else Fraction()


def context(progress: Progress, sheet: Sheet, seat: Seat) -> dict[str, Any]:
    household, book = Household(progress, sheet, seat), sheet.book
    living, tables = household.living, book.family_tables
    births = tables["childbirth"].chances(living.childbirth).items()
    survival = tables["child-survival"].chances(living.child_survival).items()
    throws = [] if household.why_no_childbirth else [("childbirth", ONE_D20)]
    throws += [(each.name, ONE_D20) for each in household.young]
    stand_ins = ("oldest-mother", "marrying-age")
    used = (*tables.values(), *(book.figures[slug] for slug in stand_ins))
    return {
        "household": household,
        "birth_chance": sum((n for row, n in births if row.children), Fraction()),
        "mothers_risk": sum((n for row, n in births if row.mother_dies), Fraction()),
        "childs_risk": sum((n for row, n in survival if row.child_dies), Fraction()),
        "family_dice": [*throws, ("the family event", ONE_D20)],
        "unconfirmed": [each for each in used if each.unconfirmed],
        **(_solo(household) if household.has_solo else {}),
        **({} if household.spouse else _courtship(household, seat)),
    }


def aftermath(opening: Event, progress: Progress, seat: Seat) -> dict[str, Any]:
    """What the step leaves to choose, on the winter's page until the year turns."""
    knight = progress.knight
    steps = progress.of("family")
    news: dict[str, Any] = {"family_news": consent.news_of(steps[-1], seat) if steps else []}
    if not knight.is_run_by(seat):
        return news
    is_latest = bool(steps) and steps[-1] == progress.events[-1]
    return news | {
        "near_death": consent.question_for(knight, opening),
        "to_name": naming.added(progress, seat) if is_latest else [],
        "needs_heir": knight.state in ENDS,
    }


def _solo(household: Household) -> dict[str, Any]:
    assert household.spouse
    figures = household.book.figures
    on_sheet = industry_on_sheet(household.spouse, household.book)
    checks = Sum(((1, figures["solo-checks-die"].value),))
    pay = {each: figures[f"industry-{each}"] for each in ("critical", "success", "fumble")}
    throws = [("Industry", ONE_D20), ("skill checks", checks)]
    return {
        "industry_on_sheet": on_sheet,
        "industry_pay": pay,
        "highest_industry": solo.HIGHEST_INDUSTRY,
        "solo_checks": checks,
        "solo_dice": throws if on_sheet else [*throws, ("the Industry check", ONE_D20)],
        "solo_is_unconfirmed": any(
            each.unconfirmed for each in (*pay.values(), figures["solo-checks-die"])
        ),
    }


def _courtship(household: Household, seat: Seat) -> dict[str, Any]:
    book = household.book
    (below,) = book.family_tables["marriage-below-class"].rows
    is_within = bool(household.courtship and household.courtship.courting == courtship.WITHIN)
    bonus = household.successes - (is_within and household.can_marry)
    within = book.family_tables["marriage-within-class"].chances(bonus)
    free, to_ask = weddings.people_free(household), weddings.to_ask(household, seat)
    return {
        "ways": [_way(household, each) for each in (courtship.WITHIN, courtship.BELOW)],
        "is_within": is_within,
        "marriage_bonus": bonus,
        "dowry_below": of_dowry(below),
        "dowries": [(of_dowry(row), chance) for row, chance in within.items()],
        "dowry_dice": [("the marriage", ONE_D20)]
        if is_within
        else [("the dowry", read_sum(below.pounds))],
        "people_free": [(each.id, _described(household, each)) for each in free],
        "people_to_wed": [(e.id, _described(household, e)) for e in free if e.id not in to_ask],
        "sheets_free": [
            (each.pk, _of_a_sheet(household, each))
            for each in weddings.sheets_free(household, seat)
        ],
        "proposals": weddings.proposals(household.knight),
        "proposals_to_answer": weddings.proposals_to(household.knight, seat),
        "marriage_glory": book.figures["marriage-glory"].value,
        "youngest_spouse": book.figures["marrying-age"].value,
        "oldest_spouse": OLDEST_SPOUSE,
    }


def _described(household: Household, one: Relative) -> str:
    age, parents = household.kin.age(one.id), household.kin.parents(one.id)
    facts = [one.name, *([] if age is None else [f"aged {age}"])]
    return ", ".join([*facts, *(f"{one.word(BLOOD[0, 1])} of {each}" for each in parents[:1])])


def _of_a_sheet(household: Household, sheet: Knight) -> str:
    if one := household.kin.find(sheet.pk):
        return _described(household, one)
    return f"{sheet}, aged {sheet.age}" if sheet.is_open else sheet.name


def _way(household: Household, slug: str) -> Way:
    try:
        return Way(slug, courting.prepare(household, slug))
    except Refusal as refusal:
        return Way(slug, None, str(refusal))
