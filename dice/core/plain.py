"""Dice that are simply added up, such as 2d6+3."""

from collections import Counter
from collections.abc import Mapping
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

    @property
    def count(self) -> int:
        return sum(abs(count) for count, _ in self.groups)

    @property
    def totals(self) -> range:
        """From the lowest to the highest, where every die is kept."""
        ends = [sorted((count, count * sides)) for count, sides in self.groups]
        least, most = sum(low for low, _ in ends), sum(high for _, high in ends)
        return range(self.modifier + least, self.modifier + most + 1)

    def added_to(self, ways: Mapping[int, int]) -> Counter[int]:
        """From the number of ways to reach each total, to that with these dice, all kept."""
        found = Counter({total + self.modifier: weight for total, weight in ways.items()})
        for count, sides in self.groups:
            faces = range(1, sides + 1) if count > 0 else range(-sides, 0)
            for _ in range(abs(count)):
                before, found = found, Counter()
                for total, weight in before.items():
                    found.update({total + face: weight for face in faces})
        return found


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
