"""Dice that are simply added up, such as 2d6+3."""

from dataclasses import dataclass

from dice.core.pools import Die
from dice.core.source import Dice


@dataclass(frozen=True)
class Sum:
    groups: tuple[tuple[int, int], ...] = ()  # How many (negative to subtract), and their sides.
    modifier: int = 0

    def __str__(self) -> str:
        terms = [f"{count:+}d{sides}" for count, sides in self.groups]
        if self.modifier or not terms:
            # 6-2d6 reads better than -2d6+6.
            leads = bool(self.groups) and self.groups[0][0] < 0 < self.modifier
            terms.insert(0 if leads else len(terms), f"{self.modifier:+}")
        return "".join(terms).removeprefix("+")


@dataclass(frozen=True)
class Thrown:
    notation: str
    dice: tuple[Die, ...]
    total: int


def throw(wanted: Sum, dice: Dice) -> Thrown:
    faces: list[Die] = []
    total = wanted.modifier
    for count, sides in wanted.groups:
        group = [Die(dice(sides), sides=sides) for _ in range(abs(count))]
        total += sum(die.face for die in group) * (1 if count > 0 else -1)
        faces += group
    return Thrown(str(wanted), tuple(faces), total)
