"""SVG paths for sets of squares, drawn as a mapmaker would: rounded, and a little uneven."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise

from rules.sifrp.warfare.field import Square
from rules.sifrp.warfare.ground.squares import AHEAD, around

SIDE = 48  # Of a square, in the picture's units.
BULGE = 3  # Makes up for what rounding takes off an outline.
Point = tuple[int, int]


def middle(square: Square) -> Point:
    return square.x * SIDE + SIDE // 2, square.y * SIDE + SIDE // 2


def blocks(squares: Collection[Square]) -> str:
    """Exactly those squares, as a rectangle for each run in a row."""
    ordered = enumerate(sorted(squares, key=lambda each: (each.y, each.x)))
    runs = (
        [square for _, square in run]
        for _, run in groupby(ordered, lambda each: (each[1].y, each[1].x - each[0]))
    )
    return "".join(
        f"M{run[0].x * SIDE} {run[0].y * SIDE}h{len(run) * SIDE}v{SIDE}h-{len(run) * SIDE}z"
        for run in runs
    )


def corners(squares: Collection[Square]) -> list[list[Point]]:
    """Of each exact outline."""
    return [
        [
            (b[0] * SIDE, b[1] * SIDE)
            for a, b, c in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
            if a[0] != c[0] and a[1] != c[1]
        ]
        for loop in _loops(squares)
    ]


def outline(squares: Collection[Square]) -> str:
    return "".join(f"{_straight(loop)}z" for loop in corners(squares))


def region(squares: Collection[Square], width: int, height: int) -> str:
    """A rounded outline. What touches the field's edge runs on past it."""
    beyond = {
        each
        for square in squares
        for each in around(square)
        if Square(min(max(each.x, 0), width - 1), min(max(each.y, 0), height - 1)) in squares
    }
    paths = []
    for loop in _loops(beyond | set(squares)):
        points = [
            _uneven(
                (ax + bx) * SIDE // 2 + (by - ay) * BULGE, (ay + by) * SIDE // 2 - (bx - ax) * BULGE
            )
            for (ax, ay), (bx, by) in pairwise([*loop, loop[0]])
        ]
        start = _between(points[-1], points[0])
        paths.append(f"{_curves(start, [*points, points[0]])}z")
    return "".join(paths)


def chains(
    squares: Collection[Square], width: int, height: int, ends: Collection[Square] = ()
) -> list[list[Square]]:
    """The runs of a road, a stream or a wall, from one end or fork to the next.

    A loose end leads on into one of `ends`, or off the field, if it can.
    """
    links = {square: _neighbours(square, squares) for square in sorted(squares)}
    for square, others in list(links.items()):
        sides = sorted(around(square)[:4], key=lambda each: each.x == square.x)
        onward = [
            each
            for each in sides
            if each in ends or not (0 <= each.x < width and 0 <= each.y < height)
        ]
        for each in onward[: max(2 - len(others), 0)]:
            others.append(each)
            links.setdefault(each, []).append(square)
    forks = {square for square, others in links.items() if len(others) != 2}
    found = [[square] for square, others in links.items() if not others]
    for start in [*sorted(forks), *links]:  # A ring has no fork, and starts anywhere.
        while links[start]:
            chain = [start]
            while links[here := chain[-1]] and (len(chain) == 1 or here not in forks):
                chain.append(links[here].pop())
                links[chain[-1]].remove(here)
            found.append(chain)
    return found


def winding(chain: Sequence[Square]) -> str:
    middles = [middle(each) for each in chain]
    if len(middles) == 1:
        return f"M{middles[0][0] - 16} {middles[0][1]}q8-5 16 0t16 0"
    points = [_uneven(*_between(a, b)) for a, b in pairwise(middles)]
    return _curves(middles[0], [*points, middles[-1]]) + "L{} {}".format(*middles[-1])


def straight(chain: Sequence[Square]) -> str:
    return _straight([middle(each) for each in (chain[0], *bends(chain), chain[-1])])


def bends(chain: Sequence[Square]) -> list[Square]:
    threes = zip(chain, chain[1:], chain[2:], strict=False)
    return [b for a, b, c in threes if (b.x - a.x, b.y - a.y) != (c.x - b.x, c.y - b.y)]


def _neighbours(square: Square, squares: Collection[Square]) -> list[Square]:
    """A diagonal counts only where no straight steps lead the same way."""
    return [
        each
        for each in around(square)
        if each in squares
        and (
            (each.x - square.x, each.y - square.y) in AHEAD.values()
            or not (Square(square.x, each.y) in squares or Square(each.x, square.y) in squares)
        )
    ]


def _loops(squares: Collection[Square]) -> Iterator[list[Point]]:
    """The grid's points along each outline, with the inside on the right."""
    edges: dict[Point, list[Point]] = defaultdict(list)
    for x, y in sorted(squares):
        points = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for (start, end), (dx, dy) in zip(pairwise(points), AHEAD.values(), strict=True):
            if Square(x + dx, y + dy) not in squares:
                edges[start].append(end)
    for start in list(edges):
        while edges[start]:
            loop = [start, edges[start].pop()]
            while (here := loop[-1]) != start:
                # Turning left joins two squares that touch at a corner.
                left = (here[0] + here[1] - loop[-2][1], here[1] - here[0] + loop[-2][0])
                loop.append(left if left in edges[here] else edges[here][0])
                edges[here].remove(loop[-1])
            yield loop[:-1]


def _straight(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points)


def _curves(start: Point, controls: Sequence[Point]) -> str:
    parts, (x, y) = [], start
    for control, following in pairwise(controls):
        end = _between(control, following)
        parts.append(f"{control[0] - x} {control[1] - y} {end[0] - x} {end[1] - y}")
        x, y = end
    return f"M{start[0]} {start[1]}q{' '.join(parts).replace(' -', '-')}"


def _between(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2


def _uneven(x: int, y: int) -> Point:
    """By its place alone, so that painting elsewhere moves nothing here."""
    mixed = (x * 73_856_093 ^ y * 19_349_663) // 64
    return x + mixed % 9 - 4, y + mixed // 9 % 9 - 4
