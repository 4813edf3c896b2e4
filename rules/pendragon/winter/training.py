"""What a winter's training and bonus points may change."""

from collections.abc import Mapping

from campaigns.problems import Refusal
from campaigns.words import counted
from rules.pendragon import stats
from rules.pendragon.derived import highest_attribute
from rules.pendragon.sheet import BEDRIDDEN, Sheet
from rules.pendragon.stats import Stat

CAPS = {"skill": 20, "trait": 19, "passion": 20}
SKILL_POINT_CAP = 15
GROWN = 21  # No SIZ is gained after this age.
PRIME = 35  # No attribute is trained up after this one.


def bars_bonus(sheet: Sheet, statistic: Stat) -> str:
    """Why a bonus point cannot raise it, if it cannot."""
    if statistic.kind != "attribute":
        return ""
    if statistic.slug == "siz" and sheet.age > GROWN:
        return f"no gain after age {GROWN}"
    highest = highest_attribute(sheet, statistic.slug)
    return f"the limit is {highest}" if statistic.value >= highest else ""


def bars_raising(sheet: Sheet, statistic: Stat) -> str:
    if statistic.kind != "attribute":
        cap = CAPS[statistic.kind]
        return f"training stops at {cap}" if statistic.value >= cap else ""
    too_old = f"no training after age {PRIME}" if sheet.age > PRIME else ""
    return bars_bonus(sheet, statistic) or too_old


def bars_lowering(sheet: Sheet, statistic: Stat) -> str:
    match statistic.kind:
        case "skill":
            return "a skill cannot be lowered"
        case "trait":
            return "raise its opposite instead"
        case "attribute":
            return "any lower would make you bedridden" if statistic.value - 1 <= BEDRIDDEN else ""
    return "" if statistic.value else "it cannot go below 0"


def room_for_points(sheet: Sheet) -> dict[Stat, int]:
    """How many rolled points each skill can take."""
    return {
        each: SKILL_POINT_CAP - each.value
        for each in stats.of(sheet).values()
        if each.kind == "skill" and each.value < SKILL_POINT_CAP
    }


def check_points(sheet: Sheet, rolled: int, spread: Mapping[Stat, int]) -> None:
    room = room_for_points(sheet)
    for skill, points in spread.items():
        if points > room.get(skill, 0):
            raise Refusal(f"{skill.name} is {skill.value}. Skill points stop at {SKILL_POINT_CAP}.")
    placed, due = sum(spread.values()), min(rolled, sum(room.values()))
    if placed != due:
        raise Refusal(f"Spend exactly {counted(due, 'point')}. You have added {placed}.")
