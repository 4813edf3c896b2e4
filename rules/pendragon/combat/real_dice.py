"""Which of an exchange's dice a player types: their d20s, and their damage if they like."""

from collections.abc import Sequence

from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.d20 import SIDES
from dice.core.source import Dice
from dice.core.typed import Typed
from rules.pendragon.combat.fighters import Declared
from rules.pendragon.combat.hits import damage_of
from rules.pendragon.combat.modifiers import are_opposed


def faces_wanted(mine: Declared, others: Sequence[Declared]) -> str:
    """The hint under a Real dice box. `others` are those who will be resolved with `mine`."""
    d20s, d6s = _counts(mine, others)
    if not d20s:
        return "You roll nothing in this round, so leave this empty"
    is_feint = bool(mine.tactic.feint)
    each = " against each foe, in order" if d20s - is_feint > 1 else ""
    first = "your d20 for DEX, then " if is_feint else ""
    then = f". If you like, add your {d6s}d6 of damage, which count if you hit" if d6s else ""
    return f"Type {first}your d20 for {mine.stat.name}{each}{then}"


class OwnDice:
    """All are read at the start, so that a wrong count is refused whatever the foe would roll."""

    def __init__(
        self, mine: Declared, others: Sequence[Declared], typed: Dice | None, rest: Dice
    ) -> None:
        self.rest = rest
        d20s, d6s = read(mine, others, typed) if isinstance(typed, Typed) else ([], [])
        self.d20s, self.d6s = iter(d20s), iter(d6s)

    def d20(self, sides: int) -> int:
        return next(self.d20s, 0) or self.rest(sides)

    def damage(self, sides: int) -> int:
        """The app adds any die that depends on the foe's armor."""
        return next(self.d6s, 0) or self.rest(sides)


def read(mine: Declared, others: Sequence[Declared], typed: Typed) -> tuple[list[int], list[int]]:
    """The d20s and the dice of damage. Refuses a wrong count, or a face that no such die has."""
    d20s, d6s = _counts(mine, others)
    if len(typed.faces) not in (d20s, d20s + d6s):
        count = counted(len(typed.faces), "number")
        raise Refusal(f"You typed {count}. {faces_wanted(mine, others)}.")
    return [typed(SIDES) for _ in range(d20s)], [typed(6) for _ in typed.faces[d20s:]]


def _counts(mine: Declared, others: Sequence[Declared]) -> tuple[int, int]:
    rolls = sum(mine.attacks(each) or are_opposed(mine, each) for each in others)
    if not rolls or mine.tactic.evades:
        return rolls, 0
    return rolls + bool(mine.tactic.feint), damage_of(mine)[0].count
