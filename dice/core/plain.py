"""Dice that are simply added up, such as 2d6+3."""

from dataclasses import dataclass, replace

from dice.core.pools import Die
from dice.core.source import Dice


@dataclass(frozen=True)
class Sum:
    groups: tuple[tuple[int, int], ...] = ()  # How many (negative to subtract), and their sides.
    modifier: int = 0
    keep: int = 0  # Only so many of the first group count: the highest, or if negative the lowest.

    def __str__(self) -> str:
        terms = [f"{count:+}d{sides}" for count, sides in self.groups]
        if self.keep:
            terms[0] += f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}"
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
        if wanted.keep and not faces:
            group.sort(key=lambda die: die.face, reverse=wanted.keep > 0)
            group = [replace(die, kept=at < abs(wanted.keep)) for at, die in enumerate(group)]
        total += sum(die.face for die in group if die.kept) * (1 if count > 0 else -1)
        faces += group
    return Thrown(str(wanted), tuple(faces), total)
