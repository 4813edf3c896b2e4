"""Finding squares for units: at the start, and for those that come later."""

from collections.abc import Iterable, Sequence

from rules.sifrp.warfare.field import Facing, Field, Square, Troops
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.ground.moving import can_enter, standing
from rules.sifrp.warfare.ground.squares import every_square

GAP = 8  # Squares between the two front lines: a Charge for most foot, or two moves.


def free_near(field: Field, unit: Troops, square: Square) -> Square | None:
    """The nearest empty square where it could stand. With no grid, or no room, there is none."""
    if not field.ground:
        return None
    taken = {at for at, each in standing(field).items() if each.key != unit.key}
    free = [each for each in _by_nearness(every_square(field.ground), square) if each not in taken]
    # Warships with no water must still be somewhere.
    return next((each for each in free if _suits(field, unit, each)), next(iter(free), None))


def deployed(field: Field, sides: Sequence[str]) -> Field:
    """Places each unit that has no square: the first side in the south, the second in the north.

    Archers stand behind the others, and cavalry on the wings. The second side defends, and
    mans any stronghold first. Hidden units come last, so that they leave no gap in a line.
    """
    if not (ground := field.ground):
        return field
    front = max((ground.height - GAP) // 2, 2) - 1
    for side, facing in zip(sides, (Facing.NORTH, Facing.SOUTH), strict=False):
        ours = [each for each in field.units.values() if each.side == side]
        waiting = [each for each in ours if each.is_on_the_field and not each.square]
        for unit in sorted(waiting, key=lambda each: (each.is_hidden, _pace(each))):
            depth = front - (unit.profile.missile_range == "long")
            row = depth if facing == Facing.SOUTH else ground.height - 1 - depth
            square = _in_a_stronghold(field, unit) if facing == Facing.SOUTH else None
            square = square or _in_line(field, unit, Square(ground.width // 2, row))
            field = field.with_units(unit.but(square=square, facing=facing))
    return field


def _pace(unit: Troops) -> int:
    return max(each.movement for each in unit.unit.types)


def _suits(field: Field, unit: Troops, square: Square) -> bool:
    here = terrain.at(field, square)
    return can_enter(unit, here) and not any(each.is_wall or each.holding for each in here)


def _in_line(field: Field, unit: Troops, middle: Square) -> Square | None:
    """A line takes the middle half of the field. The rest form up behind it, or near it."""
    assert field.ground
    taken, reach = standing(field), field.ground.width // 4
    row = (Square(middle.x + dx, middle.y) for dx in range(-reach, reach + 1))
    free = (e for e in _by_nearness(row, middle) if e not in taken and _suits(field, unit, e))
    behind = -2 if middle.y < field.ground.height // 2 else 2
    return next(free, None) or free_near(field, unit, Square(middle.x, middle.y + behind))


def _in_a_stronghold(field: Field, unit: Troops) -> Square | None:
    assert field.ground
    ground, taken = field.ground, standing(field).keys()
    kinds = {slug: each for slug, each in field.book.terrains.items() if each.holding}
    inside = [(at, kinds[here[-1]]) for at, here in ground.terrain.items() if here[-1] in kinds]
    for square, kind in sorted(inside, key=lambda each: (-each[0].y, each[0].x)):
        has_room = len(terrain.extent(ground, square, kind.slug) & taken) < kind.holds
        if has_room and square not in taken and can_enter(unit, terrain.at(field, square)):
            return square
    return None


def _by_nearness(squares: Iterable[Square], to: Square) -> list[Square]:
    return sorted(squares, key=lambda each: (each.x - to.x) ** 2 + (each.y - to.y) ** 2)
