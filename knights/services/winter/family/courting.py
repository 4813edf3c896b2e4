"""Courtship below and within class, and the wedding that it wins."""

from uuid import UUID

from campaigns.actions import one_action
from campaigns.models import Event
from campaigns.problems import Refusal
from campaigns.words import counted, listed
from dice.core.d20 import D20
from families.models import Person
from knights.family_events import FamilyRolls
from knights.services import manors
from knights.services.winter.family import weddings
from knights.services.winter.family.household import Household
from knights.services.winter.family.news import household_of
from knights.services.winter.step import Step
from rules.pendragon import rolling
from rules.pendragon.family import courtship
from rules.pendragon.table_rolls import roll_against
from rules.pendragon.winter.economy import PENCE_IN_A_POUND


def prepare(household: Household, way: str) -> D20:
    """Refuses someone who cannot roll."""
    sheet, stat = household.sheet, courtship.statistic(household.sheet, way)
    rolling.check_can_roll(sheet, stat, [each.left for each in household.knight.wounds.all()])
    return rolling.prepare(sheet, stat)


@one_action()
def court(step: Step, way: str) -> Event:
    """Once a winter. Loyalty rolled for this neither inspires nor disheartens."""
    household = household_of(step)
    weddings.check_unmarried(household)
    if household.courtship:
        raise Refusal(f"{step.knight} has already courted this winter.")
    result, rolled = roll_against(prepare(household, way), step.dice)
    is_accepted = result.succeeds
    successes = household.successes + (is_accepted and way == courtship.WITHIN)
    outcome = "may marry" if is_accepted else "finds no match this year"
    return step.record(
        f"{step.knight} courts {way} class, and {outcome}.",
        [rolled],
        is_partial=True,
        family=FamilyRolls(courting=way, is_accepted=is_accepted, successes=successes),
    )


@one_action()
def marry(
    step: Step, *, who: UUID | None = None, name: str = "", sex: str = "", age: int | None = None
) -> Event:
    """To `who`, a person without a sheet, or else to someone new."""
    household, ledger = household_of(step), step.ledger
    weddings.check_unmarried(household)
    if not (household.can_marry and household.courtship):
        raise Refusal(f"{step.knight} needs a successful courtship roll this winter first.")
    if who:
        if who not in {each.id for each in weddings.people_free(household)}:
            raise Refusal(weddings.NOT_FREE)
        spouse = Person.objects.get(pk=who)
        if kinsman := weddings.to_ask(household, ledger.by).get(who):
            raise Refusal(
                f"{spouse} is of {kinsman}’s family. Ask under “Marry someone in the campaign”."
            )
    else:
        age = household.book.figures["marrying-age"].value if age is None else age
        spouse = household.new_person(sex or household.sexes[1], name, household.kin.year - age)
    weddings.wed(step.knight, spouse, ledger.by)
    way = household.courtship.courting
    dowry = courtship.dowry(household.book, way, household.successes - 1, step.dice)
    ledger.add("money", dowry.pounds * PENCE_IN_A_POUND)
    ledger.add("glory", dowry.glory)
    for _ in range(dowry.manors):
        manors.add(ledger, note=f"Dowry of {spouse}")
    land = [counted(dowry.manors, "manor")] if dowry.manors else []
    gains = listed([*land, f"£{dowry.pounds:,}", f"{dowry.glory:,} Glory"])
    rolls = FamilyRolls(added=() if who or name else (spouse.pk,))
    text = f"The marriage to {spouse} brings {gains}."
    return step.record(text, dowry.rolls, is_partial=True, family=rolls)
