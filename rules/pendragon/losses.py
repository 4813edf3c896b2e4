"""Attribute points that are lost to a grave wound, or to age."""

from dice.core.plain import throw
from dice.core.source import Dice
from rules.pendragon.sheet import Sheet
from rules.pendragon.table_rolls import ONE_D6, TableRoll

LOST = {1: "siz", 2: "dex", 3: "str", 4: "con", 5: "app"}  # By the face of a d6.


def loss_rolls(
    sheet: Sheet, count: int, dice: Dice, *, name: str = "Attribute loss", least: int = 1
) -> list[TableRoll]:
    """No attribute falls below `least`. That is 1 for a wound, since no loss from one kills."""
    left, rolls = dict(sheet.attributes), []
    for _ in range(count):
        thrown = throw(ONE_D6, dice)
        if (slug := LOST.get(thrown.total)) and left[slug] > least:
            left[slug] -= 1
            outcome = f"{sheet.book.attributes[slug]} −1"
            rolls.append(TableRoll(name, thrown, outcome, f"attribute:{slug}"))
        else:
            rolls.append(TableRoll(name, thrown, "No loss"))
    return rolls
