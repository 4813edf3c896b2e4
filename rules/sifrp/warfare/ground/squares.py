"""The grid's geometry. A diagonal step is as long as a straight one."""

import re
from enum import StrEnum
from functools import lru_cache

from rules.sifrp.warfare.field import YARDS_A_SQUARE, Facing, Ground, Square

AHEAD = {Facing.NORTH: (0, -1), Facing.EAST: (1, 0), Facing.SOUTH: (0, 1), Facing.WEST: (-1, 0)}
# Straight steps come first, so that a path takes no needless diagonals.
STEPS = (*AHEAD.values(), (1, -1), (1, 1), (-1, 1), (-1, -1))


class Arc(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


def distance(a: Square, b: Square) -> int:
    """In squares."""
    return max(abs(a.x - b.x), abs(a.y - b.y))


def yards(a: Square, b: Square) -> int:
    return distance(a, b) * YARDS_A_SQUARE


def are_adjacent(a: Square, b: Square) -> bool:
    return distance(a, b) == 1


def around(square: Square) -> list[Square]:
    """The eight that touch it, on the field or not."""
    return [Square(square.x + dx, square.y + dy) for dx, dy in STEPS]


def is_inside(ground: Ground, square: Square) -> bool:
    return 0 <= square.x < ground.width and 0 <= square.y < ground.height


def every_square(ground: Ground) -> list[Square]:
    return [Square(x, y) for y in range(ground.height) for x in range(ground.width)]


def line(start: Square, end: Square, length: int | None = None) -> tuple[Square, ...]:
    """The squares after `start`, up to `end`. Given a length, it stops sooner or runs on."""
    dx, dy = end.x - start.x, end.y - start.y
    offsets = _offsets(dx, dy, distance(start, end) if length is None else length)
    return tuple(Square(start.x + x, start.y + y) for x, y in offsets)


def away(square: Square, origin: Square, length: int) -> tuple[Square, ...]:
    """The line that leads from `square` straight away from `origin`."""
    return line(square, Square(2 * square.x - origin.x, 2 * square.y - origin.y), length)


def direction(start: Square, end: Square, otherwise: Facing = Facing.NORTH) -> Facing:
    """The way to face so that `end` is in front: `otherwise`, if that will do."""
    if start == end:
        return otherwise
    ways: list[Facing] = [otherwise, *Facing]
    return next(each for each in ways if arc(start, each, end) == Arc.FRONT)


def arc(square: Square, facing: Facing, other: Square) -> Arc:
    """Where `other` lies, for a unit on `square`. The diagonals belong to its front and rear."""
    fx, fy = AHEAD[facing]
    dx, dy = other.x - square.x, other.y - square.y
    ahead, aside = dx * fx + dy * fy, abs(dx * fy - dy * fx)
    if aside > abs(ahead):
        return Arc.FLANK
    return Arc.FRONT if ahead >= 0 else Arc.REAR


def name_of(square: Square) -> str:
    """As on a map: `C4`."""
    return f"{column_name(square.x)}{square.y + 1}"


def named(name: str) -> Square | None:
    if not (found := re.fullmatch("([A-Z]?)([A-Z])([1-9][0-9]?)", name.strip().upper())):
        return None
    first, last, row = found.groups()
    x = (ord(first) - ord("A") + 1) * 26 if first else 0
    return Square(x + ord(last) - ord("A"), int(row) - 1)


def column_name(x: int) -> str:
    """A to Z, then AA."""
    before, letter = divmod(x, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


@lru_cache(maxsize=8192)
def _offsets(dx: int, dy: int, length: int) -> tuple[tuple[int, int], ...]:
    if not (span := max(abs(dx), abs(dy))):
        return ()

    def along(side: int, step: int) -> int:
        # Halves round away from the start, so that a mirrored line is a mirror image.
        rounded = (2 * abs(side) * step + span) // (2 * span)
        return rounded if side > 0 else -rounded

    return tuple((along(dx, step), along(dy, step)) for step in range(1, length + 1))
