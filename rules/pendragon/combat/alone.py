"""Harm with no foe: a fall, and the rolls for a Major Wound that was entered by hand."""

from dice.core.d20 import SIDES
from dice.core.plain import Sum
from dice.core.source import Dice
from dice.core.typed import are_real
from rules.pendragon.combat.clash import Clash
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.combat.outcomes import Exchange
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.table_rolls import ONE_D6


def fall(fighter: Fighter, feet: int | None, dice: Dice) -> Exchange:
    """With no height, it is from a horse. Armor never counts."""
    clash, who = Clash([fighter], dice), fighter.key
    cause = f"Fall of {feet} feet" if feet else "Fall from a horse"
    wanted = fall_damage(fighter.book, feet) if feet else ONE_D6
    clash.wound(who, clash.throw(who, cause, wanted, dice=dice), cause, " from the fall")
    return clash.finish()


def major_wound(fighter: Fighter, dice: Dice) -> Exchange:
    """Real dice are always two d20s and a d6, though a d20 may not be needed."""
    clash = Clash([fighter], dice)
    if are_real(dice):
        typed = {SIDES: iter([dice(SIDES), dice(SIDES)]), 6: iter([dice(6)])}
        clash.dice = lambda sides: next(typed[sides])
    clash.major_wound(fighter.key)
    return clash.finish()


def fall_damage(book: Rulebook, feet: int) -> Sum:
    """Only whole steps count, and any fall is at least one."""
    return Sum(((max(feet // book.figures["fall-feet"].value, 1), 6),))
