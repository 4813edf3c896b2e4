"""Whether a piece can be used in this round, at what, and with what chance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dice.core.tests import Line, Test
from rules.sifrp.houses.units import rank
from rules.sifrp.warfare import numbers, sides
from rules.sifrp.warfare.attacks import DICE_WITH_A_CHARACTER
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Field, Square, State, Troops
from rules.sifrp.warfare.ground import squares, terrain
from rules.sifrp.warfare.siege.pieces import Piece

ROUNDS_A_SHOT = 2
ABILITIES = {"fire": "warfare", "throw": "marksmanship", "batter": "athletics"}
WALL = "wall"  # With no grid, whichever the group means.


@dataclass(frozen=True)
class Aim:
    """A unit, a piece of that unit's, or else a fortification."""

    key: str
    name: str
    difficulty: int
    unit: str = ""
    piece: Piece | None = None
    square: Square | None = None
    held_by: str = ""  # With no grid, the unit that stands in the fortification.


def why_not(field: Field, piece: Piece, pieces: Sequence[Piece], most_shots: int) -> str:
    """`most_shots` is the Warfare rank of its side's commander, or 0 with no commander."""
    kind, unit = piece.kind, field.units[piece.unit]
    if piece.is_lost or not unit.is_on_the_field:
        return "It is out of the battle."
    if unit.state == State.ROUTED:
        return f"{unit} is Routed."
    if kind.use != "batter" and (why := numbers.why_it_cannot_attack(field, unit)):
        return why
    if piece.used_in == field.round:
        return "It has been used in this round."
    if kind.is_engine:
        if piece.used_in and field.round - piece.used_in < ROUNDS_A_SHOT:
            return "It is reloading, and can fire in the next round."
        if not terrain.allows_engines(field, unit):
            return "On a mountain, an engine can fire only from a fortification."
        if not most_shots:
            return "Its side has no commander."
        if shots_fired(field, unit.side, pieces) >= most_shots:
            return "Its side has fired as many engines as its commander's Warfare rank."
    if kind.use == "pour" and not any(e.is_wall or e.holding for e in terrain.under(field, unit)):
        return "It can be poured only from a wall or a stronghold."
    if kind.helpers and not _has_help(field, unit, kind.helpers):
        return f"It needs {field.book.unit_types[kind.helpers]} next to it."
    if not next(aims(field, piece, pieces), None):
        return "Nothing is in range." if kind.range else "Nothing is next to it."
    return ""


def _has_help(field: Field, unit: Troops, slug: str) -> bool:
    near = (each for each in sides.friends(field, unit) if sides.may_touch(unit, each))
    return any(each.is_of_type(slug) and each.state != State.ROUTED for each in near)


def shots_fired(field: Field, side: str, pieces: Sequence[Piece]) -> int:
    fired = (each for each in pieces if each.kind.is_engine and each.used_in == field.round)
    return sum(field.units[each.unit].side == side for each in fired)


def aims(field: Field, piece: Piece, pieces: Sequence[Piece]) -> Iterator[Aim]:
    """Foes, the nearest first; then their engines and equipment; then fortifications."""
    kind, unit = piece.kind, field.units[piece.unit]
    if kind.damage:
        foes = [e for e in sides.foes(field, unit) if _is_within(unit, e.square, kind.range)]
        defenses = {}
        for foe in foes:
            defenses[foe.key] = numbers.defense(field, foe, missile=True, attacker=unit).value
            yield Aim(foe.key, foe.name, defenses[foe.key], foe.key)
        for each in pieces:
            if each.unit in defenses and each.kind.health and not each.is_lost:
                name = f"the {each} of {field.units[each.unit]}"
                yield Aim(each.key, name, defenses[each.unit], each.unit, each)
    if kind.use in ("fire", "batter"):
        yield from _fortifications(field, unit, piece)


def loads(piece: Piece, pieces: Sequence[Piece]) -> list[Piece]:
    """What a catapult's crew has that it can throw in place of stones."""
    return [
        each
        for each in pieces
        if piece.kind.takes_loads
        and each.kind.as_load
        and each.unit == piece.unit
        and not each.is_lost
    ]


def test_of(field: Field, piece: Piece) -> Test | None:
    """What is poured needs none."""
    kind, unit = piece.kind, field.units[piece.unit]
    if not (ability := ABILITIES.get(kind.use)):
        return None
    if kind.use != "batter":
        dice = [("attached character", DICE_WITH_A_CHARACTER * unit.has_character)]
        return numbers.unit_test(field, unit, ability, dice, terrain.bonus_dice(field, unit))
    test = numbers.unit_test(field, unit, ability)
    more = kind.gate_dice + max(kind.gate_rank - rank(unit.unit, ability), 0)
    if not more:
        return test
    pool = replace(test.pool, test_dice=test.pool.test_dice + more)
    return replace(test, pool=pool, lines=(*test.lines, Line(f"+{more}D", kind.name)))


def _fortifications(field: Field, unit: Troops, piece: Piece) -> Iterator[Aim]:
    """A ram is no use against a bare wall. Nobody aims at what their own side stands in."""
    difficulty, is_ram = field.book.figure("gate-difficulty"), piece.kind.use == "batter"
    if not field.ground:
        for foe in sides.foes(field, unit):
            if held := terrain.held_by(field, foe):
                name = f"the {held[0]} that {foe} holds"
                yield Aim(f"{WALL} {foe.key}", name, difficulty, held_by=foe.key)
        yield Aim(WALL, "a gate" if is_ram else "a wall or a gate", difficulty)
        return
    ours = (each for each in field.units.values() if each.side == unit.side)
    taken = {e.square for e in ours if e.is_on_the_field and (e is unit or not e.is_hidden)}
    near = (each for each in field.ground.terrain if _is_within(unit, each, piece.kind.range))
    passed: set[Square] = set()
    for square in sorted(near, key=lambda each: (_yards(unit, each), each)):
        if square in passed or not (found := terrain.fortification(field, square)):
            continue
        what = found[0]
        whole = terrain.extent(field.ground, square, what.slug) if what.holding else {square}
        passed |= whole
        if not whole & taken and (not is_ram or what.is_gate or what.holding):
            name = f"the {what} at {squares.name_of(square)}"
            yield Aim(f"{square.x},{square.y}", name, difficulty, square=square)


def _is_within(unit: Troops, square: Square | None, yards: int) -> bool:
    """With no range, it must touch. With no grid, the group says what is in reach."""
    return _yards(unit, square) <= max(yards, YARDS_A_SQUARE)


def _yards(unit: Troops, square: Square | None) -> int:
    return squares.yards(unit.square, square) if unit.square and square else 0
