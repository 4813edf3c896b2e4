"""All that the field's templates draw."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.grid.drawing import shapes
from battles.grid.drawing.counters import Counter, arrows, counters
from battles.grid.drawing.scenery import LIT_FROM_ONE_SIDE, Scenery, has_pattern
from battles.models import Host
from battles.orders.page import Lit, Page
from rules.sifrp.catalog.battlefield import Light, Terrain, Weather
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field, Ground, Square
from rules.sifrp.warfare.ground import conditions, terrain
from rules.sifrp.warfare.ground.moving import is_bridge
from rules.sifrp.warfare.ground.squares import column_name, every_square, name_of


@dataclass(frozen=True)
class Map:
    """The part that seldom changes."""

    drawing: SafeString
    used: tuple[Terrain, ...]
    squares: str  # JSON for the script: the different descriptions, and which each square has.


@dataclass
class Picture:
    page: Page
    lit: Lit

    @property
    def ground(self) -> Ground | None:
        return self.page.field.ground

    @property
    def box(self) -> str:
        assert self.ground
        return f"0 0 {self.ground.width * shapes.SIDE} {self.ground.height * shapes.SIDE}"

    @cached_property
    def map(self) -> Map:
        ground = self.ground
        assert ground
        field, size = self.page.field, (ground.width, ground.height)
        painted, sapped = tuple(ground.terrain.items()), tuple(ground.sapped.items())
        return _map(field.book, size, painted, sapped, field.weather)

    @cached_property
    def counters(self) -> list[Counter]:
        return list(counters(self.page, self.lit))

    @property
    def placed(self) -> list[Counter]:
        return [each for each in self.counters if each.square]

    @property
    def sides(self) -> list[tuple[Host, list[Counter]]]:
        return [
            (host, [each for each in self.counters if each.colour == host.colour])
            for host in self.page.hosts.values()
        ]

    @property
    def arrows(self) -> list[tuple[str, str]]:
        return list(arrows(self.page))

    @property
    def chances(self) -> list[tuple[Counter, bool]]:
        """Each target, and whether its chance is below it. Those side by side take turns."""
        assert self.ground
        targets = {each.square: each for each in self.counters if each.square and each.word}
        below: set[Square] = set()
        for square in sorted(targets):
            if (square.x - 1, square.y) not in below and square.y < self.ground.height - 1:
                below.add(square)
        return [(each, square in below) for square, each in targets.items()]

    @property
    def lit_outline(self) -> str:
        own = (each.square for each in self.counters if each.is_chosen and each.square)
        return shapes.outline(self.lit.squares.union(own))

    @property
    def lit_squares(self) -> SafeString:
        # A template's loop would take longer over a Sprint than the rest of the page does.
        return SafeString(
            "".join(
                f'<use href="#lit-square" x="{each.x * shapes.SIDE}" y="{each.y * shapes.SIDE}" '
                f'data-square="{each.x},{each.y}" role="button" tabindex="-1" '
                f'aria-label="{name_of(each)}"/>'
                for each in sorted(self.lit.squares)
            )
        )

    @property
    def light(self) -> Light | None:
        return conditions.light_of(self.page.field)

    @property
    def weather(self) -> Weather | None:
        return conditions.weather_of(self.page.field)

    @property
    def sky(self) -> list[Light | Weather]:
        return [each for each in (self.light, self.weather) if each]

    @property
    def key(self) -> list[tuple[Terrain, SafeString]]:
        return swatches(self.map.used, self.page.book)


def swatches(kinds: Iterable[Terrain], book: Rulebook) -> list[tuple[Terrain, SafeString]]:
    return [(each, _swatch(each.slug, book)) for each in kinds]


def patterns(kinds: Iterable[Terrain]) -> list[tuple[str, bool]]:
    """Each with whether its sign may be mirrored."""
    return [(each.slug, each.slug not in LIT_FROM_ONE_SIDE) for each in kinds if has_pattern(each)]


@lru_cache(maxsize=256)
def _swatch(slug: str, book: Rulebook) -> SafeString:
    """A field of one square."""
    only = {Square(0, 0): terrain.painted((), book.terrains[slug], book)}
    scenery = Scenery(Field(book, {}, Ground(1, 1, only)))
    return render_to_string("battles/grid/scenery.html", {"scenery": scenery})


@lru_cache(maxsize=32)
def _map(
    book: Rulebook,
    size: tuple[int, int],
    painted: tuple[tuple[Square, tuple[str, ...]], ...],
    sapped: tuple[tuple[Square, int], ...],
    weather: str,
) -> Map:
    ground = Ground(*size, dict(painted), dict(sapped))
    field = Field(book, {}, ground, weather=weather)
    scenery = Scenery(field)
    columns = [(shapes.middle(Square(x, 0))[0], column_name(x)) for x in range(ground.width)]
    rows = [(shapes.middle(Square(0, y))[1], y + 1) for y in range(ground.height)]
    drawing = render_to_string(
        "battles/grid/scenery.html", {"scenery": scenery, "columns": columns, "rows": rows}
    )
    said = [_described(field, each) for each in every_square(ground)]
    kinds = list(dict.fromkeys(said))
    squares = {"kinds": kinds, "of": [kinds.index(each) for each in said]}
    return Map(drawing, tuple(scenery.used), json.dumps(squares, separators=(",", ":")))


def _described(field: Field, square: Square) -> str:
    assert field.ground
    here = terrain.at(field, square)
    if is_bridge(here):
        return "Bridge: Slow."
    words = [f"{each}: {each.summary}" for each in reversed(here)]
    if lost := field.ground.sapped.get(square):
        words.insert(0, f"Sapped by {lost}." if terrain.fortification(field, square) else "Breach.")
    return " ".join(words) or "Plain."
