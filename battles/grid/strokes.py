"""Between a battle's strokes and the `Ground` that the rules read."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from battles.models import Battle, Stroke
from campaigns import ledger
from campaigns.models import Seat
from campaigns.models.queries import built_once
from rules.sifrp.catalog.battlefield import Terrain
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field, Ground, Square
from rules.sifrp.warfare.ground.terrain import painted

Painted = tuple[str, int, tuple[tuple[int, ...], ...]]  # A stroke's terrain, sapping and squares.


def read(battle: Battle, book: Rulebook) -> Ground:
    strokes = tuple(
        (slug, lost, tuple(map(tuple, squares))) for slug, lost, squares in _strokes(battle.pk)
    )
    return _ground(strokes, battle.width, battle.height, book)


@built_once
def _strokes(battle: UUID) -> QuerySet[Stroke, Any]:
    return Stroke.objects.filter(battle=battle).values_list("terrain", "sapped", "squares")


@lru_cache(maxsize=8)
def _ground(strokes: tuple[Painted, ...], width: int, height: int, book: Rulebook) -> Ground:
    terrain: dict[Square, tuple[str, ...]] = {}
    sapped: dict[Square, int] = {}
    for slug, lost, squares in strokes:
        # What lies beyond the edge is kept, in case the field grows again.
        inside = [Square(x, y) for x, y in squares if x < width and y < height]
        if lost:
            sapped |= {each: sapped.get(each, 0) + lost for each in inside}
            continue
        new = book.terrains[slug]
        becomes = {old: painted(old, new, book) for old in {terrain.get(e, ()) for e in inside}}
        terrain |= {each: becomes[terrain.get(each, ())] for each in inside}
        for each in sapped.keys() & inside:
            # What is built anew is whole, and what is painted out leaves no rubble.
            if new.layer == "works" or not any(
                book.terrains[left].layer == "works" for left in terrain[each]
            ):
                del sapped[each]
    return Ground(width, height, {k: v for k, v in terrain.items() if v}, sapped)


def add(battle: Battle, kind: Terrain, squares: Iterable[Square], *, by: Seat) -> None:
    ledger.save(Stroke(battle=battle, terrain=kind.slug, squares=[*map(list, squares)]), by=by)


def write_sapping(before: Field, after: Field, *, by: Seat) -> None:
    if not (before.ground and after.ground):
        return
    by_amount = defaultdict(list)
    for square, lost in after.ground.sapped.items():
        if more := lost - before.ground.sapped.get(square, 0):
            by_amount[more].append(list(square))
    for amount, squares in by_amount.items():
        battle = Battle.objects.get(hosts=UUID(next(iter(after.units.values())).side))
        ledger.save(Stroke(battle=battle, squares=squares, sapped=amount), by=by)
