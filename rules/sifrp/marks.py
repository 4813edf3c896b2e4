"""How much of a quality Seneschal applies, as read from its effects."""

from enum import Enum

from rules.sifrp.catalog.effects import Touch
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.rulebook import Rulebook


class Mark(Enum):
    AUTOMATIC = "Automatic"
    ON_CALL = "On call"
    NARRATORS_CALL = "Narrator’s call"


def mark(quality: Quality, book: Rulebook) -> Mark:
    applied = [effect for effect in quality.effects if effect.touch != Touch.REMIND]
    if quality.rolls or any(
        effect.opponent
        or effect.touch == Touch.WASTE_DESTINY
        # A token such as a signet ring is not what its quality is for.
        or (effect.touch == Touch.GRANT and effect.word not in book.gear)
        or any(book.situations[slug].kind != "implied" for slug in effect.when)
        for effect in applied
    ):
        return Mark.ON_CALL
    return Mark.AUTOMATIC if applied else Mark.NARRATORS_CALL
