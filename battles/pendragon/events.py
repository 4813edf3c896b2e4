from battles.events import BATTLES
from dice.events import Throws
from knights.events import D20Rolled


class BattleRolled(D20Rolled, kind="battle-d20"):
    """A commander's Battle. Unlike a roll from the sheet, it cannot be rolled again."""

    topic = BATTLES


class TableRolled(Throws, kind="battle-throws"):
    """A round's event, the outcome, or the size of a raid."""

    topic = BATTLES
    template = "battles/pendragon/event.html"
