"""The dice that follow a grave wound or a fall."""

from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet
from rules.pendragon.table_rolls import TableRoll

D6 = Sum(((1, 6),))
LOST = ("siz", "dex", "str", "con", "app")  # By the face of a d6. A 6 takes nothing.


def loss_roll(sheet: Sheet, dice: Dice) -> TableRoll:
    """No wound kills by itself, so an attribute of 1 stays."""
    thrown = throw(D6, dice)
    slug = LOST[thrown.total - 1] if thrown.total <= len(LOST) else ""
    if not slug or sheet.attributes[slug] <= 1:
        return TableRoll("Attribute loss", thrown, "No loss")
    name = sheet.book.attributes[slug].name
    return TableRoll("Attribute loss", thrown, f"{name} −1", f"attribute:{slug}")


def fall_damage(book: Rulebook, feet: int) -> Sum:
    """Only whole steps count, and any fall is at least one."""
    return Sum(((max(feet // book.figures["fall-feet"].value, 1), 6),))
