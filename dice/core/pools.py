"""A pool of six-sided dice: roll them all, keep the best."""

from dataclasses import dataclass

from campaigns.problems import Refusal
from dice.core.source import Dice

MOST_DICE = 40
EVERY = MOST_DICE  # As an allowance of re-rolls: no pool holds more.


@dataclass(frozen=True)
class Pool:
    """Bonus dice are rolled but add none to those kept. Penalty dice take from those kept."""

    test_dice: int
    bonus_dice: int = 0
    penalty_dice: int = 0
    modifier: int = 0
    reroll_ones: int = 0
    reroll_sixes: bool = False

    def __post_init__(self) -> None:
        if self.rolled > MOST_DICE:
            raise Refusal(f"A pool holds at most {MOST_DICE} dice, and that has {self.rolled}.")

    @property
    def rolled(self) -> int:
        return self.test_dice + self.bonus_dice

    @property
    def kept(self) -> int:
        return max(self.test_dice - self.penalty_dice, 0)

    def __str__(self) -> str:
        return (
            f"{self.test_dice}D"
            + (f"+{self.bonus_dice}B" if self.bonus_dice else "")
            + (f"-{self.penalty_dice}D" if self.penalty_dice else "")
            + (f"{self.modifier:+}" if self.modifier else "")
        )


@dataclass(frozen=True)
class Die:
    face: int
    kept: bool = True
    first: int | None = None  # What it showed before it was rolled again.
    sides: int = 6


@dataclass(frozen=True)
class Roll:
    pool: Pool
    dice: tuple[Die, ...]  # Highest first.

    @property
    def total(self) -> int:
        """0 when no die is kept: a modifier has nothing to modify."""
        kept = [die.face for die in self.dice if die.kept]
        return sum(kept) + self.pool.modifier if kept else 0


def roll(pool: Pool, dice: Dice) -> Roll:
    """A die is rolled again once at most, before any are kept. The second face stands."""
    firsts = [dice(6) for _ in range(pool.rolled)]
    ones_left = pool.reroll_ones
    faces: list[tuple[int, int | None]] = []
    for first in firsts:
        if first == 1 and ones_left:
            ones_left -= 1
            faces.append((dice(6), first))
        elif first == 6 and pool.reroll_sixes:
            faces.append((dice(6), first))
        else:
            faces.append((first, None))
    faces.sort(key=lambda pair: -pair[0])
    return Roll(
        pool,
        tuple(Die(face, place < pool.kept, first) for place, (face, first) in enumerate(faces)),
    )
