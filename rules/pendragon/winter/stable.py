"""What a winter does to horses and squires."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from dice.core.d20 import SIDES
from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.table_rolls import TableRoll
from rules.pendragon.winter.living import Living

AGE_IN_A_NOTE = re.compile(r"\AAge ([0-9]{1,2})(?:\. *|\Z)")  # As the starting kit's squire has.


def horse_age(age: int | None, book: Rulebook) -> int:
    return book.figures["horse-first-age"].value if age is None else age


def horse_modifier(age: int, living: Living, book: Rulebook) -> int:
    return living.horse_survival - max(age - book.figures["horse-old-age"].value, 0)


def highest_losing_face(modifier: int, book: Rulebook) -> int:
    """0 if the horse is safe."""
    return min(max(book.figures["horse-lost"].value - modifier, 0), SIDES)


def roll_for_horses(
    name: str, horses: int, modifier: int, book: Rulebook, dice: Dice
) -> tuple[list[TableRoll], int]:
    """The throws for some horses of one name, and how many are lost."""
    throws = [throw(Sum(((1, SIDES),), modifier), dice) for _ in range(horses)]
    lost = [each.total - modifier <= highest_losing_face(modifier, book) for each in throws]
    rolled = zip(throws, lost, strict=True)
    lines = [TableRoll(name, each, "Lost" if dies else "Healthy") for each, dies in rolled]
    return lines, sum(lost)


def first_squire_age(born: int | None, note: str, year: int, book: Rulebook) -> int:
    """After this winter's birthday, for a squire whose age is not on the sheet yet."""
    if born is not None and born <= year:
        return year - born + 1
    noted = AGE_IN_A_NOTE.match(note)
    return (int(noted[1]) if noted else book.figures["squire-first-age"].value) + 1


def without_age(note: str) -> str:
    return AGE_IN_A_NOTE.sub("", note)


@dataclass(frozen=True)
class Squires:
    """Who goes and comes. The first two hold places in the list of ages."""

    of_age: tuple[int, ...]
    dismissed: tuple[int, ...]  # The standard of living cannot keep them.
    replacements: int
    room: int  # For more, after that.


def squires(ages: Sequence[int], living: Living, book: Rulebook) -> Squires:
    """`ages` are in the order that the squires came. The last to come is the first to go."""
    last_age = book.figures["squire-last-age"].value
    of_age = tuple(place for place, age in enumerate(ages) if age >= last_age)
    young = tuple(place for place, age in enumerate(ages) if age < last_age)
    most = len(ages) if living.squires is None else living.squires
    free = max(most - len(young), 0)
    replacements = min(len(of_age), free)
    return Squires(of_age, young[most:], replacements, free - replacements)
