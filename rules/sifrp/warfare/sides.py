"""A unit's friends and foes. Hidden units count for nothing, or the answers would betray them."""

from statistics import fmean

from rules.sifrp.warfare.field import Facing, Field, Square, Troops
from rules.sifrp.warfare.ground.squares import are_adjacent, direction, distance


def is_in_play(field: Field, unit: Troops) -> bool:
    return unit.is_on_the_field and (unit.square is not None or not field.ground)


def foes(field: Field, unit: Troops) -> list[Troops]:
    """The nearest first."""
    found = [each for each in _others(field, unit) if each.side != unit.side]
    return [each for each in found if not each.is_hidden]


def friends(field: Field, unit: Troops) -> list[Troops]:
    """The nearest first. Only a hidden unit knows of hidden friends."""
    found = [each for each in _others(field, unit) if each.side == unit.side]
    return [each for each in found if unit.is_hidden or not each.is_hidden]


def apart(unit: Troops, other: Troops) -> int:
    """In squares. With no grid it is 0."""
    return distance(unit.square, other.square) if unit.square and other.square else 0


def may_touch(unit: Troops, other: Troops) -> bool:
    """With no grid any two may, since the group says what is in reach."""
    return are_adjacent(unit.square, other.square) if unit.square and other.square else True


def envelopers(field: Field, unit: Troops) -> list[Troops]:
    around = {
        each.key
        for each in field.units.values()
        if each.standing
        and unit.key in each.standing.targets
        and field.book.orders[each.standing.slug].envelops
        and may_touch(each, unit)
    }
    # A page asks this of every unit, and sorting the foes of each is slow.
    return [each for each in foes(field, unit) if each.key in around] if around else []


def rear(field: Field, unit: Troops) -> Facing:
    """The edge behind its side, as seen from the foe."""
    behind = Facing((unit.facing + 2) % 4)
    ours = [each.square for each in (unit, *friends(field, unit)) if each.square]
    theirs = [each.square for each in foes(field, unit) if each.square]
    return direction(_middle(theirs), _middle(ours), behind) if ours and theirs else behind


def _middle(squares: list[Square]) -> Square:
    return Square(round(fmean(e.x for e in squares)), round(fmean(e.y for e in squares)))


def _others(field: Field, unit: Troops) -> list[Troops]:
    found = (e for e in field.units.values() if e.key != unit.key and is_in_play(field, e))
    return sorted(found, key=lambda each: apart(unit, each))
