"""How much of a quality Seneschal applies, as read from its effects."""

from enum import Enum

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.rulebook import Rulebook


class Automation(Enum):
    AUTOMATIC = "Automatic"
    ON_CALL = "When you use it"
    NARRATORS_CALL = "Narrator decides"


def automation_of(quality: Quality, book: Rulebook) -> Automation:
    applied = [effect for effect in quality.effects if effect.target != EffectTarget.REMIND]
    if quality.rolls or any(
        effect.opponent
        or effect.target == EffectTarget.WASTE_DESTINY
        # A token such as a signet ring is not what its quality is for.
        or (effect.target == EffectTarget.GRANT and effect.word not in book.gear)
        or any(book.situations[slug].kind != "implied" for slug in effect.when)
        for effect in applied
    ):
        return Automation.ON_CALL
    return Automation.AUTOMATIC if applied else Automation.NARRATORS_CALL
