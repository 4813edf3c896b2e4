"""The year of a spouse whom nobody plays."""

from dice.core.d20 import Grade
from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet
from rules.pendragon.table_rolls import TableRoll

INDUSTRY = "industry"
HIGHEST_INDUSTRY = 40


def starting_skill(sheet: Sheet, skill: str, role: str = "lady") -> int:
    """That of someone new of this character's culture, whose specialty may stand in for it."""
    book = sheet.book
    usual = book.skill_lists.get(f"{sheet.culture.slug}-{role}") or book.skill_lists[f"core-{role}"]
    values = (
        value
        for slug, value in usual.skills.items()
        if skill in (slug, *book.skills[slug].replaces)
    )
    return max(values, default=0)


def earnings(book: Rulebook, grade: Grade) -> int:
    """In pounds."""
    figures = book.figures
    return {
        Grade.CRITICAL: figures["industry-critical"].value,
        Grade.SUCCESS: figures["industry-success"].value,
        Grade.FAILURE: 0,
        Grade.FUMBLE: -figures["industry-fumble"].value,
    }[grade]


def checks(book: Rulebook, dice: Dice) -> TableRoll:
    thrown = throw(Sum(((1, book.figures["solo-checks-die"].value),)), dice)
    return TableRoll("Skill checks", thrown, str(thrown.total))
