"""Spending a Destiny Point."""

from dice.core.source import Dice
from rules.sifrp.bearing import Moment
from rules.sifrp.catalog.effects import Touch


def tempt_fate(moment: Moment, dice: Dice) -> tuple[bool, str]:
    """Whether a spent point takes effect, and the die that decided it if one was thrown."""
    for source, wasted_on in moment.amounts(Touch.WASTE_DESTINY):
        face = dice(6)
        holds = face > wasted_on
        verdict = "holds" if holds else "is wasted"
        return holds, f"{source}: the die shows {face}, and the point {verdict}."
    return True, ""


def before_the_faces(moment: Moment) -> str:
    """With real dice: the die that may waste a point falls before the test."""
    curses = moment.amounts(Touch.WASTE_DESTINY)
    return "".join(f"A d6 for {source} if Destiny is spent, then " for source, _ in curses)
