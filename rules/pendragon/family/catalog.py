"""The shapes of the tables that the Family step uses."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from dice.core.d20 import FACES
from rules.entries import Entry, Frozen

Sex = Literal["male", "female"]
Happening = Literal["", "death", "marriage", "birth", "missing", "scandal"]


class Result(Frozen):
    """A row of a table. Each table uses only a few of the fields."""

    name: str
    most: int | None = None  # The highest total that gives it. The last row has all the rest.
    # A dowry.
    manors: int = 0
    pounds: str = ""  # Dice.
    glory: int = 0
    # A birth, and a child's year.
    children: int = 0  # Born alive.
    child_dies: bool = False
    mother_dies: bool = False
    is_ill: bool = False
    # A family event, and a scandal.
    happens: Happening = ""
    is_true: bool = False  # The table is rolled again, and that scandal is no mere rumor.
    # A relative is so many generations `up` to a shared ancestor, and then `down` another branch.
    up: int = 0
    down: int = 0
    sex: Sex | None = None


class FamilyTable(Entry):
    rows: tuple[Result, ...]

    def result(self, total: int) -> Result:
        return next(row for row in self.rows if row.most is None or total <= row.most)

    def chances(self, modifier: int = 0) -> dict[Result, Fraction]:
        """Of each row that a d20 can reach."""
        counts = Counter(self.result(face + modifier) for face in FACES)
        return {row: Fraction(count, len(FACES)) for row, count in counts.items()}

    def ranges(self) -> Iterator[tuple[str, Result]]:
        """Each with its totals. A row that ends where the one above does is never rolled."""
        last: int | None = None
        for row in self.rows:
            if last is None:
                yield ("Always" if row.most is None else f"{row.most} or less"), row
            elif row.most is None:
                yield f"{last + 1} or more", row
            elif row.most > last:
                yield (f"{last + 1}–{row.most}" if row.most > last + 1 else str(row.most)), row
            last = row.most


class GivenNames(Entry):
    """No rule: whoever the dice add to a family has one of these until they are renamed."""

    names: tuple[str, ...]
