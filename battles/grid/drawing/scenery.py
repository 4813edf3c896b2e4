"""The terrain as a drawing, from the bottom layer up."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from battles.grid.drawing import shapes
from rules.sifrp.catalog.battlefield import Terrain
from rules.sifrp.warfare.field import Field, Square
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.ground.moving import is_bridge
from rules.sifrp.warfare.ground.squares import is_inside

# A wash also lies under these, so that no bare paper shows between the two.
UNDER = {"hill": "mountain", "light-woods": "heavy-woods", "coast": "sea", "island": "sea"}
LIT_FROM_ONE_SIDE = ("hill", "mountain")  # Their signs are never mirrored.
STREAM, ROAD, OPEN_GATE = "stream", "road", "open-gate"


class Sign(NamedTuple):
    """One drawing on one square."""

    name: str
    at: shapes.Point
    is_turned: bool = False


class Stronghold(NamedTuple):
    outline: str
    towers: list[shapes.Point]
    keep: shapes.Point


class Scenery:
    def __init__(self, field: Field) -> None:
        assert field.ground
        self.field, self.ground = field, field.ground
        self.size = (field.ground.width, field.ground.height)
        self.here = {each: terrain.at(field, each) for each in field.ground.terrain}
        self.squares: dict[str, set[Square]] = defaultdict(set)
        for square, found in self.here.items():
            for each in found:
                self.squares[each.slug].add(square)
        self.used = [each for each in field.book.terrains.values() if self.squares[each.slug]]

    def washes(self) -> Iterator[tuple[str, str]]:
        for layer in ("land", "feature"):
            for each in self.used:
                if each.layer == layer and each.slug != STREAM:
                    squares = self.squares[each.slug] | self.squares[UNDER.get(each.slug, "")]
                    yield each.slug, shapes.region(squares, *self.size)

    @cached_property
    def water(self) -> str:
        return shapes.region(self._water, *self.size)

    @cached_property
    def deep_water(self) -> str:
        deep = {at for at in self._water if any(each.is_blocked for each in self.here[at])}
        return shapes.region(deep, *self.size)

    @cached_property
    def streams(self) -> str:
        chains = shapes.chains(self.squares[STREAM], *self.size, self._water)
        return "".join(map(shapes.winding, chains))

    @cached_property
    def roads(self) -> str:
        ends = self._gates | self._where("holding")
        return "".join(map(shapes.winding, shapes.chains(self.squares[ROAD], *self.size, ends)))

    def patterns(self) -> Iterator[tuple[str, str]]:
        """A square shows the sign of its topmost terrain only."""
        tops = {at: found[-1] for at, found in self.here.items() if found}
        for each in filter(has_pattern, self.used):
            if squares := [at for at, top in tops.items() if top == each]:
                yield each.slug, shapes.blocks(squares)

    @cached_property
    def walls(self) -> str:
        return "".join(map(shapes.straight, self._wall_chains))

    def signs(self) -> Iterator[Sign]:
        for square, found in self.here.items():
            at = shapes.middle(square)
            if is_bridge(found):
                yield Sign("bridge", at, _runs_north(square, self.squares[ROAD]))
            if square in self._gates:
                yield Sign(found[-1].slug, at, _runs_north(square, self._walls))
            elif found and found[-1].defense:
                yield Sign(found[-1].slug, at)
            if square in self.ground.sapped:
                is_breached = len(found) < len(self.ground.terrain[square])
                yield Sign("breach" if is_breached else "cracks", at)

    def wall_towers(self) -> list[shapes.Point]:
        found = {
            each
            for chain in self._wall_chains
            for each in (chain[0], *shapes.bends(chain), chain[-1])
            if is_inside(self.ground, each) and each not in self._gates
        }
        # A slanting wall bends at every square, and would be all towers.
        kept: list[Square] = []
        for each in sorted(found):
            if all(abs(each.x - other.x) + abs(each.y - other.y) > 2 for other in kept):
                kept.append(each)
        return [shapes.middle(each) for each in kept]

    def strongholds(self) -> Iterator[Stronghold]:
        for kind in (each for each in self.used if each.holding):
            left = set(self.squares[kind.slug])
            while left:
                squares = terrain.extent(self.ground, min(left), kind.slug)
                left -= squares
                middles = [shapes.middle(each) for each in squares]
                x, y = (sum(each) // len(middles) for each in zip(*middles, strict=True))
                towers = [each for loop in shapes.corners(squares) for each in loop]
                yield Stronghold(shapes.outline(squares), towers * (kind.holds > 2), (x, y))

    @cached_property
    def _water(self) -> set[Square]:
        return {at for at, found in self.here.items() if any(e.layer == "water" for e in found)}

    @cached_property
    def _gates(self) -> set[Square]:
        return self._where("is_gate") | self.squares[OPEN_GATE]

    @cached_property
    def _walls(self) -> set[Square]:
        return self._where("is_wall") | self._gates

    @cached_property
    def _wall_chains(self) -> list[list[Square]]:
        return shapes.chains(self._walls, *self.size)

    def _where(self, quality: str) -> set[Square]:
        return {at for at, found in self.here.items() if any(getattr(e, quality) for e in found)}


def has_pattern(kind: Terrain) -> bool:
    return kind.layer in ("land", "water", "feature") and kind.slug not in (terrain.PLAIN, STREAM)


def _runs_north(square: Square, squares: set[Square]) -> bool:
    x, y = square
    return len({(x, y - 1), (x, y + 1)} & squares) > len({(x - 1, y), (x + 1, y)} & squares)
