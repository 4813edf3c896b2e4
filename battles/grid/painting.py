"""The Narrator shapes the field: its terrain, its size, its light and weather, and its grid."""

from collections.abc import Collection, Sequence
from random import Random

from battles import field as fields
from battles.grid import strokes
from battles.grid.deploying import deploy, lined_up, unplaced
from battles.grid.events import tell
from battles.models import Battle, Step
from battles.setup.editing import open_battle
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.words import counted, listed
from rules.sifrp.catalog.battlefield import Light, Terrain, Weather
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Field, Square, Troops
from rules.sifrp.warfare.ground import maps
from rules.sifrp.warfare.ground.moving import can_enter, standing
from rules.sifrp.warfare.ground.placing import free_near
from rules.sifrp.warfare.ground.squares import is_inside, name_of
from rules.sifrp.warfare.ground.terrain import at, painted

SMALLEST, LARGEST = 8, 48  # Squares along a side.
MOST_STROKES = 500


@one_action()
def paint(
    battle: Battle, kind: Terrain, squares: Collection[Square], book: Rulebook, *, by: Seat
) -> None:
    _begin(battle, by, needs_grid=True)
    ground = strokes.read(battle, book)
    if not all(is_inside(ground, each) for each in squares):
        raise Refusal("That is off the field, which may have been made smaller.")
    changed = sorted(
        each
        for each in squares
        if painted(old := ground.terrain.get(each, ()), kind, book) != old
        or (kind.layer == "works" and each in ground.sapped)
    )
    if not changed:
        return
    if battle.strokes.count() >= MOST_STROKES:
        raise Refusal(f"A field holds {MOST_STROKES} strokes. Undo some, or start a new map.")
    strokes.add(battle, kind, changed, by=by)
    where = name_of(changed[0]) if len(changed) == 1 else counted(len(changed), "square")
    tell(battle, f"{kind} is painted on {where}", is_paint=True, by=by)


@one_action()
def start_map(
    battle: Battle, kinds: Sequence[Terrain], book: Rulebook, chance: Random, *, by: Seat
) -> None:
    """In place of all that is painted. Before the battle begins, the units line up again on it."""
    _begin(battle, by, needs_grid=True)
    for each in battle.strokes.all():
        ledger.delete(each, by=by)
    for kind, squares in maps.drawn(kinds, battle.width, battle.height, book, chance):
        strokes.add(battle, kind, squares, by=by)
    before = after = fields.read(battle, book)
    if battle.step == Step.SETUP:
        after = unplaced(before)
    for square, unit in standing(after).items():
        if not can_enter(unit, at(after, square)):
            after = after.with_units(unit.but(square=free_near(after, unit, square)))
    fields.write(before, after, by=by)
    tell(battle, f"The field is drawn anew: {listed(kinds) or 'Plain'}", is_paint=True, by=by)


@one_action()
def resize(battle: Battle, width: int, height: int, book: Rulebook, *, by: Seat) -> None:
    """It grows or shrinks at its east and south edges. Units there move in."""
    _begin(battle, by, needs_grid=True)
    if (width, height) == (battle.width, battle.height):
        return
    before = fields.read(battle, book)
    battle.width, battle.height = width, height
    after = fields.read(battle, book).with_units(*before.units.values())
    assert after.ground
    for square, unit in standing(before).items():
        if not is_inside(after.ground, square):
            if not (nearest := free_near(after, unit, square)):
                raise Refusal("The units would not fit on a field of that size.")
            after = after.with_units(unit.but(square=nearest))
    ledger.save(battle, "width", "height", by=by)
    fields.write(before, after, by=by)
    tell(battle, f"The field is {width * YARDS_A_SQUARE} by {height * YARDS_A_SQUARE} yards", by=by)


@one_action()
def set_light(battle: Battle, light: Light | None, *, by: Seat) -> None:
    _set_sky(battle, "light", light, "Daylight", by)


@one_action()
def set_weather(battle: Battle, weather: Weather | None, *, by: Seat) -> None:
    _set_sky(battle, "weather", weather, "Fair", by)


@one_action()
def switch_grid(battle: Battle, has_grid: bool, book: Rulebook, *, by: Seat) -> None:
    """Switched off, it keeps its map and its squares for later, and each unit keeps its terrain."""
    _begin(battle, by)
    if has_grid == battle.has_grid:
        return
    if not has_grid:
        before = fields.read(battle, book)
        shown = lined_up(battle, before)
        units = (_off_the_grid(shown, each) for each in before.units.values())
        fields.write(before, before.with_units(*units), by=by)
    battle.has_grid = has_grid
    ledger.save(battle, "has_grid", by=by)
    if has_grid and battle.step != Step.SETUP:
        deploy(battle, book, by=by)
    text = "The grid is on" if has_grid else "The grid is off: the group says what is in reach"
    tell(battle, text, by=by)


def _off_the_grid(field: Field, unit: Troops) -> Troops:
    square = field.units[unit.key].square
    return unit.but(stands_in=tuple(each.slug for each in at(field, square)) if square else ())


def _set_sky(
    battle: Battle, column: str, entry: Light | Weather | None, usual: str, by: Seat
) -> None:
    _begin(battle, by)
    if getattr(battle, column) != (slug := entry.slug if entry else ""):
        setattr(battle, column, slug)
        ledger.save(battle, column, by=by)
        tell(battle, f"{column.title()}: {entry or usual}", by=by)


def _begin(battle: Battle, by: Seat, *, needs_grid: bool = False) -> None:
    open_battle(battle, by)
    if needs_grid and not battle.has_grid:
        raise Refusal("The grid is off. Switch it on first.")
