"""Childbirth, and each child's survival."""

from collections.abc import Collection
from itertools import count

from dice.core.plain import Thrown, throw
from dice.core.source import Dice
from rules.pendragon.family import tables
from rules.pendragon.family.catalog import Result, Sex
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.table_rolls import ONE_D6, TableRoll
from rules.pendragon.winter.living import Living

OTHER_SEX: dict[str, Sex] = {"male": "female", "female": "male"}
INFANCY = 2  # Years. Only the wording of a death depends on it.


def sexes_of(own: str, spouses: str, usual: Sex) -> tuple[str, str]:
    """An unknown sex is the opposite of the other's. With neither, one is `usual`."""
    own = own or OTHER_SEX.get(spouses, usual)
    return own, spouses or OTHER_SEX[own]


def can_give_birth(book: Rulebook, age: int | None) -> bool:
    """An age that is not known is no bar."""
    return age is None or age <= book.figures["oldest-mother"].value


def is_grown(book: Rulebook, age: int | None) -> bool:
    return age is None or age >= book.figures["marrying-age"].value


def rolls_for_survival(book: Rulebook, age: int | None) -> bool:
    return age is not None and 0 <= age < book.figures["child-survival-age"].value


def childbirth(book: Rulebook, living: Living, dice: Dice) -> tuple[Result, TableRoll]:
    table = book.family_tables["childbirth"]
    return tables.roll(table, "Childbirth", dice, living.childbirth)


def roll_sex(dice: Dice) -> tuple[Sex, Thrown]:
    thrown = throw(ONE_D6, dice)
    return "female" if thrown.total % 2 else "male", thrown


def survival(book: Rulebook, name: str, living: Living, dice: Dice) -> tuple[Result, TableRoll]:
    table = book.family_tables["child-survival"]
    return tables.roll(table, f"Survival of {name}", dice, living.child_survival)


def unused_name(book: Rulebook, sex: str, taken: Collection[str], start: int) -> str:
    """From place `start` of the list onward, so that families do not all begin alike."""
    names = book.given_names[sex].names
    at = start % len(names)
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    every = (name + ending for ending in endings for name in names[at:] + names[:at])
    return next(each for each in every if each not in taken)
