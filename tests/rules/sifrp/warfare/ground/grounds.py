"""Small fields, drawn in letters."""

from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import shipped_rulebook
from rules.sifrp.warfare.field import Field, Ground, Square, Troops

BOOK = shipped_rulebook()
LETTERS = {
    "h": ("hill",),
    "~": ("river",),
    "#": ("wall",),
    "C": ("small-castle",),
}


def troops(key="a", at=None, kind="infantry", side="blue", **more):
    unit = Unit(BOOK.trainings["trained"], (BOOK.unit_types[kind],))
    return Troops(key, key, side, unit, square=at and Square(*at), **more)


def field(rows, *units, **more):
    rows = rows.split()
    terrain = {
        Square(x, y): LETTERS[letter]
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != "."
    }
    ground = Ground(len(rows[0]), len(rows), terrain)
    return Field(BOOK, {each.key: each for each in units}, ground, **more)


def all_of(*slugs, unit, **more):
    """One row of twenty squares."""
    ground = Ground(20, 1, {Square(x, 0): slugs for x in range(20)})
    return Field(BOOK, {unit.key: unit}, ground, **more)
