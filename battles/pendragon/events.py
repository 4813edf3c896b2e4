from battles.events import BATTLES, InBattle
from dice.events import Throws
from knights.events import D20Rolled


class BattleRolled(D20Rolled, kind="battle-d20"):
    """A commander's Battle. Unlike a roll from the sheet, it cannot be rolled again."""

    topic = BATTLES


class FoesMet(InBattle, kind="battle-foes"):
    unnamed: str = ""  # In place of a text that names a foe whom the Narrator added.

    def retold(self) -> str:
        return self.unnamed


class TableRolled(Throws, kind="battle-throws"):
    """A round's event, the outcome, or the size of a raid."""

    topic = BATTLES
    template = "battles/pendragon/event.html"
