"""Finding squares for units: at the start, and for those that come later."""

from collections.abc import Iterable, Sequence

from rules.sifrp.warfare.field import Facing, Field, Square, Troops
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.ground.moving import can_enter, standing
from rules.sifrp.warfare.ground.squares import every_square

GAP = 8  # Squares between the two front lines: a Charge for most foot, and two moves.


def free_near(field: Field, unit: Troops, square: Square) -> Square | None:
    """The nearest empty square where it could stand. With no grid, or no room, there is none."""
    if not field.ground:
        return None
    taken = {at for at, each in standing(field).items() if each.key != unit.key}
    free = [each for each in _by_nearness(every_square(field.ground), square) if each not in taken]
    for each in free:
        here = terrain.at(field, each)
        if can_enter(unit, here) and not any(t.is_wall or t.holding for t in here):
            return each
    return next(iter(free), None)  # Warships with no water must still be somewhere.


def deployed(field: Field, sides: Sequence[str], defender: str = "") -> Field:
    """Places each unit that has no square: the first side in the south, the second in the north.

    Those who shoot stand behind the others, and cavalry on the wings. The defender mans any
    stronghold first.
    """
    if not (ground := field.ground):
        return field
    front = max((ground.height - GAP) // 2, 2) - 1
    for side, facing in zip(sides, (Facing.NORTH, Facing.SOUTH), strict=False):
        ours = [each for each in field.units.values() if each.side == side]
        waiting = [each for each in ours if each.is_on_the_field and not each.square]
        for unit in sorted(waiting, key=lambda each: each.profile.movement):
            depth = max(front - (unit.profile.missile_range == "long"), 0)
            row = depth if facing == Facing.SOUTH else ground.height - 1 - depth
            square = _in_a_stronghold(field, unit) if side == defender else None
            square = square or _in_line(field, unit, Square(ground.width // 2, row))
            field = field.with_units(unit.but(square=square, facing=facing))
    return field


def _in_line(field: Field, unit: Troops, middle: Square) -> Square | None:
    assert field.ground
    taken = standing(field)
    row = (Square(x, middle.y) for x in range(field.ground.width))
    for each in _by_nearness(row, middle):
        if each not in taken and free_near(field, unit, each) == each:
            return each
    return free_near(field, unit, middle)


def _in_a_stronghold(field: Field, unit: Troops) -> Square | None:
    assert field.ground
    taken = standing(field)
    for square in sorted(field.ground.terrain.keys() - taken.keys(), key=lambda s: (-s.y, s.x)):
        here = terrain.at(field, square)
        if any(each.holding for each in here) and can_enter(unit, here):
            room = next(each for each in here if each.holding)
            if len(terrain.extent(field.ground, square, room.slug) & taken.keys()) < room.holds:
                return square
    return None


def _by_nearness(squares: Iterable[Square], to: Square) -> list[Square]:
    return sorted(squares, key=lambda each: (each.x - to.x) ** 2 + (each.y - to.y) ** 2)
