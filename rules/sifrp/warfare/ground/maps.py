"""A starting map for a domain. The middle stays open, so that the two sides can always meet."""

from collections.abc import Iterable, Iterator, Sequence
from math import atan2, hypot, sin
from random import Random

from rules.sifrp.catalog.battlefield import Terrain
from rules.sifrp.catalog.holdings import Buildable
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Ground, Square
from rules.sifrp.warfare.ground.squares import around, every_square, is_inside

Strokes = Iterator[tuple[str, set[Square]]]
# Patches of a terrain: across, down and radius, each as a share of the field's width or height.
PATCHES = {
    "grassland": [(0.3, 0.3, 0.26), (0.68, 0.72, 0.28)],
    "desert": [(0.2, 0.3, 0.3), (0.8, 0.7, 0.3)],
    "hill": [(0.06, 0.14, 0.24), (0.9, 0.86, 0.24), (0.64, 0.4, 0.12), (0.33, 0.88, 0.12)],
    "mountain": [(0.02, 0.2, 0.26), (0.02, 0.6, 0.2), (0.98, 0.75, 0.26), (0.95, 0.1, 0.17)],
    "wetland": [(0.14, 0.42, 0.26), (0.74, 0.62, 0.2), (0.4, 0.92, 0.14), (0.66, 0.08, 0.14)],
    "light-woods": [(0.3, 0.34, 0.12), (0.75, 0.68, 0.13), (0.06, 0.78, 0.16)],
    "heavy-woods": [(0.04, 0.5, 0.19), (0.93, 0.42, 0.17)],
    "hamlet": [(0.72, 0.2, 0.07)],
    "small-town": [(0.73, 0.2, 0.1)],
    "large-town": [(0.74, 0.18, 0.14)],
    "small-city": [(0.76, 0.14, 0.19)],
    "large-city": [(0.78, 0.1, 0.25)],
    "ruin": [(0.36, 0.62, 0.055)],
    "pond": [(0.66, 0.9, 0.08)],
    "lake": [(0.14, 0.92, 0.22)],
}
RINGED_BY = {"mountain": "hill", "heavy-woods": "light-woods"}
# Squares across and down, by the number of units that it holds.
STRONGHOLDS = {1: (1, 1), 2: (2, 1), 3: (3, 1), 5: (3, 2), 10: (5, 2)}
WALLED = 3  # One that holds this many has a wall around it.


def terrains_of(holdings: Iterable[Buildable], book: Rulebook) -> list[Terrain]:
    """Of a domain and what is in it. A holding and its terrain have one name."""
    found = (book.terrains.find(e.name) for e in holdings if e.kind in ("domain", "feature"))
    return list(dict.fromkeys(each for each in found if each))


def drawn(
    kinds: Sequence[Terrain], width: int, height: int, book: Rulebook, chance: Random
) -> list[tuple[Terrain, list[Square]]]:
    """Strokes to paint in order. A stronghold among the kinds stands in the north."""
    ground = Ground(width, height)
    maker = _Maker(ground, chance)
    strokes = [*maker.country({each.slug for each in kinds})]
    strokes += [stroke for each in kinds if each.holding for stroke in maker.stronghold(each)]
    inside = (
        (slug, sorted(e for e in squares if is_inside(ground, e))) for slug, squares in strokes
    )
    return [(book.terrains[slug], squares) for slug, squares in inside if squares]


class _Maker:
    def __init__(self, ground: Ground, chance: Random) -> None:
        self.ground, self.chance = ground, chance
        self.width, self.height = ground.width, ground.height
        self.is_mirrored = chance.random() < 0.5

    def country(self, slugs: set[str]) -> Strokes:
        for slug, squares in self._country(slugs):
            yield (
                slug,
                {Square(self.width - 1 - x, y) for x, y in squares}
                if self.is_mirrored
                else squares,
            )

    def stronghold(self, kind: Terrain) -> Strokes:
        across, down = STRONGHOLDS[kind.holds]
        left = self.width // 2 - across // 2
        squares = {Square(left + x, 1 + y) for x in range(across) for y in range(down)}
        ring = _grown(squares) - squares
        yield "plain", squares | ring
        yield kind.slug, squares
        if kind.holds >= WALLED:
            yield "wall", ring
            yield "gate", {Square(self.width // 2, down + 1)}

    def _country(self, slugs: set[str]) -> Strokes:
        has_sea = bool(slugs & {"coast", "island"})
        dry = 0.8 if has_sea else 1  # The share of the width that is land.
        for slug, patches in PATCHES.items():
            if slug in slugs:
                squares = {each for x, y, r in patches for each in self._patch(x * dry, y, r)}
                if slug in RINGED_BY:
                    yield RINGED_BY[slug], _grown(squares)
                yield slug, squares
        if "stream" in slugs:
            yield "stream", {Square(y, x) for x, y in self._course(0.5, self.height, self.width)}
        if "river" in slugs:
            bank = self._course(0.19, self.width, self.height)
            yield "river", bank | {Square(x - 1, y) for x, y in bank if self.width > 16}
        if has_sea:
            yield from self._coast("island" in slugs)
        if "road" in slugs:
            yield "road", self._roads(crosses="river" in slugs)

    def _coast(self, has_island: bool) -> Strokes:
        shore = self._course(0.82 if has_island else 0.87, self.width, self.height)
        sea = {Square(x, y) for start, y in shore for x in range(start, self.width)}
        yield "plain", {Square(x - 1, y) for x, y in sea}
        yield "coast", {Square(x - 1, y) for x, y in sea} - sea
        yield "sea", sea
        if has_island:
            yield "island", self._patch(0.95, 0.5, 0.07) & sea

    def _roads(self, *, crosses: bool) -> set[Square]:
        """It leaves by the middle of the north edge, where a stronghold has its gate."""
        middle = self.width - 1 - self.width // 2 if self.is_mirrored else self.width // 2
        bend, y = self.height // 2, self.height * 2 // 3
        road = {Square(middle, each) for each in range(bend)}
        x = middle
        for row in range(bend, self.height):
            road.add(Square(x, row))
            if row % 3 == 0 and abs(row - y) > 1:
                x += self.chance.choice((-1, 1, 1))
                road.add(Square(x, row))
        if crosses:
            road |= {Square(each, y) for each in range(min(e.x for e in road if e.y == y))}
        return road

    def _patch(self, across: float, down: float, radius: float) -> set[Square]:
        x = (across + self.chance.uniform(-0.03, 0.03)) * (self.width - 1)
        y = (down + self.chance.uniform(-0.04, 0.04)) * (self.height - 1)
        reach = max(radius * min(self.width * 2 / 3, self.height), 0.9)
        turn = self.chance.uniform(0, 7)
        return {
            each
            for each in every_square(self.ground)
            if hypot((each.x - x) / 1.15, each.y - y)
            <= reach * (1 + 0.2 * sin(3 * atan2(each.y - y, each.x - x) + turn))
        }

    def _course(self, share: float, breadth: int, length: int) -> set[Square]:
        """It winds from north to south, and each square shares a side with the next."""
        turn, sway = self.chance.uniform(0, 7), breadth / 13
        xs = [round(share * (breadth - 1) + sway * sin(y / 2.8 + turn)) for y in range(length + 1)]
        return {
            Square(x, y)
            for y in range(length)
            for x in range(min(xs[y : y + 2]), max(xs[y : y + 2]) + 1)
        }


def _grown(squares: set[Square]) -> set[Square]:
    return squares | {each for square in squares for each in around(square)}
