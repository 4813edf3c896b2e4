"""Spending a Destiny Point."""

from dice.core.source import Dice
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.active_effects import EffectContext


def takes_effect(context: EffectContext, dice: Dice) -> tuple[bool, str]:
    """Whether a spent point takes effect, and the die that decided it if one was thrown."""
    for source, wasted_on in context.amounts(EffectTarget.WASTE_DESTINY):
        face = dice(6)
        holds = face > wasted_on
        verdict = "takes effect" if holds else "is wasted"
        return holds, f"{source}: the die shows {face}, and the Destiny Point {verdict}."
    return True, ""


def dice_before_the_test(context: EffectContext) -> str:
    """With real dice: the die that may waste a point falls before the test."""
    curses = context.amounts(EffectTarget.WASTE_DESTINY)
    return "".join(f"If you spend Destiny, start with a d6 for {source}. " for source, _ in curses)
