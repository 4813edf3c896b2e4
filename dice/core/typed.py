"""Real dice: a source that gives the faces that someone typed, in order."""

import re
from collections.abc import Iterable
from itertools import groupby

from campaigns.problems import Refusal
from campaigns.words import counted, listed
from dice.core.plain import Sum
from dice.core.pools import EVERY, Pool
from dice.core.source import Dice, fair

NEVER_ROLLED_AGAIN = 3


class Typed:
    def __init__(self, written: str, first_throw: int = 1) -> None:
        """`first_throw` is for a roll whose first total decides how many more dice it needs."""
        # A phone's number pad has a dot or a comma, but no space.
        words = re.findall(r"[^\s,.;]+", written)
        if not words or not all(re.fullmatch("[0-9]{1,40}", word) for word in words):
            raise Refusal("Type each die as a number, with spaces or commas between: 6 4 1.")
        self.faces = [int(word) for word in words]
        self.asked = 0
        if len(words) < first_throw:
            raise Refusal(
                f"This roll needs at least {first_throw} numbers, and you typed {len(words)}."
            )

    def __call__(self, sides: int) -> int:
        self.asked += 1
        if self.asked > len(self.faces):
            # The roll goes on, to be refused by `check`, so as to learn how many it needs.
            return min(NEVER_ROLLED_AGAIN, sides)
        if not 1 <= (face := self.faces[self.asked - 1]) <= sides:
            apart = " Type each die by itself, with a space or a comma." if face > 9 else ""
            raise Refusal(f"Die {self.asked} is {face}, but a d{sides} shows 1 to {sides}.{apart}")
        return face

    def check(self) -> None:
        if self.asked != len(self.faces):
            raise Refusal(
                f"This roll needs {counted(self.asked, 'number')}, and you typed "
                f"{len(self.faces)}. Type one for each die, and one for each re-roll."
            )


def are_real(dice: Dice) -> bool:
    return isinstance(dice, Typed)


def for_the_rest(dice: Dice) -> Dice:
    """Only the roll itself is typed. The server throws for what comes of it."""
    return fair if isinstance(dice, Typed) else dice


def wanted_for(pool: Pool) -> str:
    """How many faces to type, and in what order."""
    again = []
    if pool.reroll_ones >= EVERY:
        again.append("each 1")
    elif pool.reroll_ones:
        again.append(f"each 1 (up to {pool.reroll_ones})")
    if pool.reroll_sixes:
        again.append("each 6")
    then = f". Then re-roll {' and '.join(again)}, and type the new numbers in order"
    each = ", one for each die" if pool.rolled > 1 else ""
    return f"Type {counted(pool.rolled, 'number')}{each}{then if again else ''}"


def wanted_for_each(throws: Iterable[tuple[str, Sum]]) -> str:
    """`Type 5 numbers, one for each die: 2d6 each for SIZ and DEX, then 1d6 for APP`."""
    parts, throws = [], list(throws)
    for groups, alike in groupby(throws, key=lambda named: named[1].groups):
        names = [name for name, _ in alike]
        parts.append(f"{Sum(groups)}{' each' if len(names) > 1 else ''} for {listed(names)}")
    count = dice_in(throws)
    each = ", one for each die" if count > 1 else ""
    return f"Type {counted(count, 'number')}{each}: {', then '.join(parts)}"


def dice_in(throws: Iterable[tuple[str, Sum]]) -> int:
    return sum(thrown.count for _, thrown in throws)
