"""What is on a square, and what it gives the unit that stands there."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from rules.sifrp.catalog.battlefield import Layer, Terrain
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field, Ground, Square, Troops
from rules.sifrp.warfare.ground.conditions import weather_of
from rules.sifrp.warfare.ground.squares import around
from rules.sifrp.warfare.marks import SAPPED, marked

PLAIN = "plain"
LAYERS: tuple[Layer, ...] = get_args(Layer)


def painted(old: tuple[str, ...], new: Terrain, book: Rulebook) -> tuple[str, ...]:
    """A square's terrain after a stroke. Plain clears it, and water shares only with a road."""
    if new.slug == PLAIN:
        return ()

    def stays(other: Terrain) -> bool:
        layers = {new.layer, other.layer}
        return len(layers) == 2 and ("water" not in layers or "road" in layers)

    kept = [each for slug in old if stays(each := book.terrains[slug])]
    return tuple(each.slug for each in sorted([*kept, new], key=lambda e: LAYERS.index(e.layer)))


def at(field: Field, square: Square) -> list[Terrain]:
    """As it is now: a stream may be in flood, and a wall that is sapped to nothing is gone."""
    if not field.ground:
        return []
    lost = field.ground.sapped.get(square, 0)
    found = _in_this_weather(field, field.ground.terrain.get(square, ()))
    return [each for each in found if not (each.is_wall and lost >= each.cover)]


def under(field: Field, unit: Troops) -> list[Terrain]:
    """With no grid, it is what the Narrator says that the unit stands in."""
    if not field.ground:
        return _in_this_weather(field, unit.stands_in)
    return at(field, unit.square) if unit.square else []


def cover(field: Field, unit: Troops) -> list[tuple[str, int]]:
    """The best that it stands in, if any. It counts only under a Defend order."""
    lost = _sapped_under(field, unit)
    found = [(each.name, each.cover - lost * each.is_wall) for each in under(field, unit)]
    return sorted((each for each in found if each[1] > 0), key=lambda each: each[1])[-1:]


def bonus_dice(field: Field, unit: Troops) -> list[tuple[str, int]]:
    """For attacking from high ground."""
    return [(each.name, each.bonus_dice) for each in under(field, unit) if each.bonus_dice]


def fortified(field: Field, unit: Troops) -> list[tuple[str, int]]:
    """Defense from a stronghold or field works, whatever its order."""
    return [
        (each.name, bonus)
        for each in under(field, unit)
        if (bonus := defense_of(each, field.book) - _sapped_under(field, unit)) > 0
        and _has_room(field, unit, each)
    ]


def allows_engines(field: Field, unit: Troops) -> bool:
    here = under(field, unit)
    is_fortified = any(strength(each, field.book) for each in here)
    return is_fortified or not any(each.bars_engines for each in here)


def defense_of(terrain: Terrain, book: Rulebook) -> int:
    if not terrain.holding:
        return terrain.defense
    return sum(each.defense for each in book.holdings[terrain.holding].effects)


def strength(terrain: Terrain, book: Rulebook) -> int:
    """The bonus that sapping wears down. It is 0 for what is no fortification."""
    return terrain.cover if terrain.is_wall else defense_of(terrain, book)


def fortification(field: Field, square: Square) -> tuple[Terrain, int] | None:
    """What can be sapped there, with the bonus that it has left."""
    lost = field.ground.sapped.get(square, 0) if field.ground else 0
    found = ((each, strength(each, field.book) - lost) for each in at(field, square))
    return next((each for each in found if each[1] > 0), None)


def sapped(field: Field, square: Square, amount: int) -> Field:
    """A stronghold is weakened as a whole, and a wall only on that square."""
    if not (field.ground and (found := fortification(field, square))):
        return field
    terrain, left = found
    squares = extent(field.ground, square, terrain.slug) if terrain.holding else {square}
    lost = {each: field.ground.sapped.get(each, 0) + min(amount, left) for each in squares}
    return replace(field, ground=replace(field.ground, sapped={**field.ground.sapped, **lost}))


def held_by(field: Field, unit: Troops) -> tuple[Terrain, int] | None:
    """With no grid: the fortification that it stands in, with the bonus that is left."""
    lost = _sapped_under(field, unit)
    found = ((each, strength(each, field.book) - lost) for each in under(field, unit))
    return max((each for each in found if each[1] > 0), key=lambda each: each[1], default=None)


def sapped_around(field: Field, unit: Troops, amount: int) -> Field:
    """With no grid. Its whole side keeps the count, for any unit that stands there later."""
    if not (found := held_by(field, unit)):
        return field
    terrain, left = found
    lost = _sapped_under(field, unit) + min(amount, left)
    ours = (e for e in field.units.values() if e.side == unit.side and e.is_on_the_field)
    return field.with_units(*(marked(each, SAPPED + terrain.slug, lost) for each in ours))


def extent(ground: Ground, square: Square, slug: str) -> set[Square]:
    """The squares of one terrain that hang together, as a stronghold's do."""
    found, edge = {square}, [square]
    while edge:
        for each in around(edge.pop()):
            if each not in found and slug in ground.terrain.get(each, ()):
                found.add(each)
                edge.append(each)
    return found


def _has_room(field: Field, unit: Troops, terrain: Terrain) -> bool:
    """A stronghold that is overfull shelters the units with the lowest numbers."""
    if not terrain.holds:
        return True
    # A hidden unit takes no place from another, which would give it away.
    others = [
        each
        for each in field.units.values()
        if each.key == unit.key
        or (each.side == unit.side and each.is_on_the_field and not each.is_hidden)
    ]
    if field.ground and unit.square:
        squares = extent(field.ground, unit.square, terrain.slug)
        inside = [each.key for each in others if each.square in squares]
    else:
        inside = [each.key for each in others if terrain.slug in each.stands_in]
    return unit.key not in inside[terrain.holds :]


def _sapped_under(field: Field, unit: Troops) -> int:
    if not field.ground:
        ours = [each for each in field.units.values() if each.side == unit.side]
        return max(
            (e.effects.get(SAPPED + slug, 0) for e in ours for slug in unit.stands_in), default=0
        )
    return field.ground.sapped.get(unit.square, 0) if unit.square else 0


def _in_this_weather(field: Field, slugs: Iterable[str]) -> list[Terrain]:
    terrains, weather = field.book.terrains, weather_of(field)
    found = [terrains[slug] for slug in slugs]
    if weather and weather.floods:
        return [terrains[each.floods_to or each.slug] for each in found]
    return found
