"""Real dice: a source that gives the faces that someone typed, in order."""

import re

from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.pools import EVERY, Pool
from dice.core.source import Dice, fair

NEVER_ROLLED_AGAIN = 3


class Typed:
    def __init__(self, written: str) -> None:
        # A phone's number pad has a dot or a comma, but no space.
        words = re.findall(r"[^\s,.;]+", written)
        if not words or not all(re.fullmatch("[0-9]{1,40}", word) for word in words):
            raise Refusal("Type each face as a number, with spaces or commas between: 6 4 1.")
        self.faces = [int(word) for word in words]
        self.asked = 0

    def __call__(self, sides: int) -> int:
        self.asked += 1
        if self.asked > len(self.faces):
            # The roll goes on, to be refused by `check`, so as to learn how many it needs.
            return min(NEVER_ROLLED_AGAIN, sides)
        if not 1 <= (face := self.faces[self.asked - 1]) <= sides:
            apart = " Type each die by itself, with a space or a comma." * (face > 9)
            raise Refusal(f"Face {self.asked} is {face}, but a d{sides} shows 1 to {sides}.{apart}")
        return face

    def check(self) -> None:
        if self.asked != len(self.faces):
            raise Refusal(
                f"This roll needs {counted(self.asked, 'face')}, counting any that are rolled "
                f"after the first throw, and you typed {len(self.faces)}."
            )


def mark(dice: Dice) -> dict[str, bool]:
    """For the details of the event that logs the roll."""
    return {"real_dice": True} if isinstance(dice, Typed) else {}


def for_the_rest(dice: Dice) -> Dice:
    """Only the roll itself is typed. The server throws for what comes of it."""
    return fair if isinstance(dice, Typed) else dice


def wanted_for(pool: Pool) -> str:
    """How many faces to type, and in what order."""
    again = []
    if pool.reroll_ones:
        again.append("each 1" + f" (up to {pool.reroll_ones})" * (pool.reroll_ones < EVERY))
    if pool.reroll_sixes:
        again.append("each 6")
    then = f", then a new face for {' and '.join(again)}, in the order typed" if again else ""
    return f"{counted(pool.rolled, 'face')}{then}"
