"""The Winter Phase: its steps, its dice and its Glory."""

from collections.abc import Iterable, Sequence

from campaigns.words import counted
from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.pendragon import ideals, stats
from rules.pendragon.losses import loss_rolls
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet
from rules.pendragon.stats import Stat
from rules.pendragon.table_rolls import ONE_D20, TableRoll
from rules.pendragon.winter.living import Living

STEPS = {
    "experience": "Experience",
    "aging": "Aging",
    "economy": "Economy",
    "stable": "Stable",
    "family": "Family",
    "training": "Training",
    "glory": "Glory",
    "bonus": "Bonus points",
}
AGING_FACES = 2
AGING_DICE, SKILL_POINTS = Sum(((AGING_FACES, 6),)), Sum(((1, 6),), 1)
AGING_BEGINS = 35
LOSS_ROLLS = {2: 4, 3: 3, 4: 2, 5: 1, 9: 1, 10: 2, 11: 3, 12: 4}
GLORY_AN_IDEAL = 100
GLORY_A_BONUS_POINT = 1000


def is_a_note(step: str, book: Rulebook) -> bool:
    """The Narrator can turn some steps into a plain note."""
    option = book.options.get(f"{step}-as-note")
    return bool(option and option.value)


def checked(sheet: Sheet, checks: Iterable[str]) -> list[Stat]:
    """A check in a skill that a specialty replaces is the specialty's, which rolls once."""
    found = (stats.stat_or_specialty(sheet, key) for key in checks)
    return list(dict.fromkeys(each for each in found if each))


def experience(sheet: Sheet, checks: Iterable[str], dice: Dice) -> list[TableRoll]:
    """Each against its value before any gain, so that the order of the checks decides nothing."""
    return [experience_roll(each, dice) for each in checked(sheet, checks)]


def experience_roll(stat: Stat, dice: Dice) -> TableRoll:
    thrown, name = throw(ONE_D20, dice), f"{stat.name} ({stat.value})"
    if thrown.total > stat.value or thrown.total == 20:
        return TableRoll(name, thrown, "Gains 1", stat.key)
    return TableRoll(name, thrown, "No gain")


def feels_age(sheet: Sheet) -> bool:
    """Whether the coming birthday brings aging rolls."""
    return sheet.age + 1 >= AGING_BEGINS


def aging(sheet: Sheet, dice: Dice) -> list[TableRoll]:
    return aging_roll(sheet, dice) if feels_age(sheet) else []


def aging_roll(sheet: Sheet, dice: Dice) -> list[TableRoll]:
    """Failing at an inspired task forces one at any age."""
    first = throw(AGING_DICE, dice)
    rolls = LOSS_ROLLS.get(first.total, 0)
    aged = TableRoll("Aging", first, counted(rolls, "loss roll") if rolls else "No loss")
    return [aged, *loss_rolls(sheet, rolls, dice, name="Loss", least=0)]


def yearly_glory(sheet: Sheet, income: int, living: Living) -> Sequence[tuple[str, int]]:
    """By source. `income` is the land's, in librum. Glory from play was awarded as it came."""
    famous = [(each.name, each.value) for each in stats.of(sheet).values() if each.is_famous]
    lived = [(each.ideal.name, GLORY_AN_IDEAL) for each in ideals.attained(sheet)]
    land = [("Land", income)] if income else []
    spending = [(f"{living.name} living", living.glory)] if living.glory else []
    return famous + lived + land + spending


def bonus_points(glory: int, spent: int) -> int:
    """Each thousand pays once in a life, so Glory lost and won again does not pay twice."""
    return max(glory // GLORY_A_BONUS_POINT - spent, 0)


def bonus_points_ahead(glory: int, spent: int) -> int:
    """Those that were paid for Glory since lost."""
    return max(spent - glory // GLORY_A_BONUS_POINT, 0)
