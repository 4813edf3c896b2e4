"""Units as one seat sees them: on the field, and in the list."""

from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot

from battles.grid.drawing.shapes import SIDE, Point, middle
from battles.orders.page import Lit, Page
from battles.siege.page import SiegePage
from rules.sifrp.warfare.damage import BROKEN, health
from rules.sifrp.warfare.field import Field, Square, State, Troops
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.ground.squares import distance, name_of
from rules.sifrp.warfare.numbers import status

BAR = 26  # The length of a full bar of Health.
CLEAR = 27  # An arrow keeps this far from a counter's middle.


@dataclass(frozen=True)
class Counter:
    key: str
    name: str
    host: str
    colour: str
    number: int  # 0 for a unit that players have never seen.
    icon: str
    state: str
    about: str
    square: Square | None
    at: Point
    turn: int | None  # In degrees, where facing counts.
    bar: int | None
    is_hidden: bool
    is_gone: bool
    has_character: bool
    has_engine: bool
    is_burning: bool
    is_chosen: bool
    link: str
    is_target: bool
    word: str  # On a target: its chance.

    @property
    def label(self) -> str:
        return " · ".join(filter(None, [f"{self.name} ({self.host})", self.about]))


def counters(page: Page, lit: Lit) -> Iterator[Counter]:
    field, numbers, siege = page.field, page.unit_numbers, SiegePage(page)
    engines = [each for each in siege.pieces if each.kind.is_engine]
    burning = {unit.key for unit, _ in siege.fires} if field.options.siege else set()
    stacked: Tally[Square | None] = Tally()
    for key, unit in field.units.items():
        host, is_open = page.hosts[unit.side], key not in page.closed
        crewed = [str(each) for each in engines if each.unit == key and unit.is_on_the_field]
        about = [*_about(field, unit, is_open), *crewed, *["Burning"] * (key in burning)]
        square = unit.square if unit.is_on_the_field else None
        x, y = middle(square) if square else (0, 0)
        # An undo can put a unit back where another stands by now. Both must show.
        shift = stacked[square] * SIDE // 4 if square else 0
        stacked[square] += 1
        has_bar = is_open and unit.state not in BROKEN
        yield Counter(
            key=key,
            name=unit.name,
            host=host.name,
            colour=host.colour,
            number=numbers.get(key, 0),
            icon=max(unit.unit.types, key=lambda each: each.movement).slug,
            state=unit.state.value,
            about=" · ".join(about),
            square=square,
            at=(x + shift, y - shift),
            turn=unit.facing * 90 if field.options.facing and field.ground else None,
            bar=max(BAR * health(unit) // unit.profile.health, 2) if has_bar else None,
            is_hidden=unit.is_hidden,
            is_gone=not unit.is_on_the_field,
            has_character=unit.has_character,
            has_engine=bool(crewed),
            is_burning=key in burning,
            is_chosen=key in lit.chosen,
            link=lit.links.get(key, ""),
            is_target=key in lit.targets,
            word=lit.targets.get(key, ""),
        )


def arrows(page: Page) -> Iterator[tuple[str, str]]:
    """From each unit to the distant foe of its standing order: a colour and a path."""
    units = {key: each for key, each in page.field.units.items() if each.is_on_the_field}
    for unit in units.values():
        foes = [units.get(key) for key in unit.standing.targets] if unit.standing else []
        for foe in foes:
            if foe and foe.square and unit.square and distance(unit.square, foe.square) > 1:
                yield page.hosts[unit.side].colour, _arrow(middle(unit.square), middle(foe.square))


def _arrow(start: Point, end: Point) -> str:
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def point(along: float, aside: float) -> str:
        x, y = start[0] + dx * along - dy * aside, start[1] + dy * along + dx * aside
        return f"{x:.0f} {y:.0f}"

    tip, bow = length - CLEAR, length / 12
    head = f"L{point(tip - 14, 9)}L{point(tip, 0)}L{point(tip - 16, -5)}L{point(tip - 13, 0)}"
    out = f"M{point(CLEAR, 0)}Q{point(length / 2, bow + 3)} {point(tip - 12, 4)}"
    return f"{out}{head}Q{point(length / 2, bow - 2)} {point(CLEAR, 0)}"


def _about(field: Field, unit: Troops, is_open: bool) -> Iterator[str]:
    # Training would give away its Discipline.
    kind = str(unit.unit) if is_open else "/".join(map(str, unit.unit.types))
    if kind not in unit.name:
        yield kind
    if is_open and unit.state not in BROKEN:
        yield f"Health {health(unit)} of {unit.profile.health}"
    elif unit.state != State.UNDAMAGED:
        yield unit.state.title()
    if not unit.is_on_the_field:
        yield from ["Left the field"] * (unit.state != State.DESTROYED)
        return
    if unit.is_hidden:
        yield "Hidden"
    if unit.has_character:
        yield "Character attached"
    if field.options.formations:
        yield f"{field.book.formations[unit.formation]} formation"
    if is_open:
        yield from status(field, unit)
    if field.ground and not unit.square:
        yield "Not placed"
    if unit.square:
        facing = f", facing {unit.facing.name.lower()}" * field.options.facing
        yield name_of(unit.square) + facing
    yield from (each.name for each in terrain.under(field, unit))
