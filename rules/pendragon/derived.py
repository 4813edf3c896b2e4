"""The numbers that follow from attributes and ideals. They are computed on reading."""

from dataclasses import dataclass

from dice.core.notation import read_sum
from rules.pendragon import ideals
from rules.pendragon.sheet import Sheet

RANKS = {8000: "extraordinary", 4000: "famous", 2000: "notable", 1000: "ordinary"}
UNARMORED_MOVE = 2


def divided(number: int, by: int) -> int:
    """To the nearest, with halves up. Python's own `round` sends halves to the even side."""
    return (2 * number + by) // (2 * by)


@dataclass(frozen=True)
class Derived:
    damage_dice: int
    damage_bonus: int
    healing_rate: int
    move: int
    hit_points: int
    unconscious: int
    major_wound: int
    knockdown: int
    armor_bonus: int
    has_passed_out: bool = False  # And so is unconscious, whatever the Hit Points.


def damage_dice(siz: int, strength: int) -> int:
    return divided(siz + strength, 6)


def derive(sheet: Sheet) -> Derived:
    siz, dex, strength, con = (sheet.attributes[each] for each in ("siz", "dex", "str", "con"))
    bonuses = [each.bonus for each in ideals.attained(sheet)]
    hit_points = siz + con + sum(each.hit_points for each in bonuses)
    dice = (sheet.as_foe and sheet.as_foe.damage_dice) or damage_dice(siz, strength)
    return Derived(
        damage_dice=dice + sum(each.damage_dice for each in bonuses),
        damage_bonus=sum(each.damage for each in bonuses),
        healing_rate=divided(strength + con, 10) + sum(each.healing_rate for each in bonuses),
        move=divided(strength + dex, 10) + sum(each.move for each in bonuses),
        hit_points=hit_points,
        unconscious=divided(hit_points, 4),
        major_wound=con,
        knockdown=siz,
        armor_bonus=sum(each.armor for each in bonuses),
        has_passed_out=sheet.has_passed_out,
    )


def highest_attribute(sheet: Sheet, attribute: str) -> int:
    """The role's best roll, and at least 18, with the culture's modifier."""
    best = read_sum(sheet.role.dice[attribute]).totals[-1]
    return max(best, 18) + sheet.culture.attributes.get(attribute, 0)


def rank(glory: int) -> str:
    """Below the first there is none."""
    return next((name for least, name in RANKS.items() if glory >= least), "")
