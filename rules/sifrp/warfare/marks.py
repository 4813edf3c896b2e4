"""What earlier orders have left on a unit, in `Troops.effects`.

An order that lingers is kept under its own slug, with the last round in which it counts.
"""

from rules.sifrp.catalog.warfare import UnitOrder
from rules.sifrp.warfare.field import Field, Troops

ACTED = "acted"  # This round, so its standing order rests.
DEFENDING = "defending"  # The result of its Agility test.
TURNED_FROM = "turned-from"  # Its facing before a turn that it made badly.
SAPPED = "sapped-"  # With no grid, before a fortification's slug: what its side's has lost.
UNTIL_USED = 0  # In place of a last round: until it attacks, or takes up another order.


def marked(unit: Troops, mark: str, value: int = 1) -> Troops:
    return unit.but(effects={**unit.effects, mark: value})


def unmarked(unit: Troops, *marks: str) -> Troops:
    return unit.but(effects={key: n for key, n in unit.effects.items() if key not in marks})


def lasting(unit: Troops) -> dict[str, int]:
    """What stays when the unit breaks or leaves."""
    return {key: n for key, n in unit.effects.items() if key.startswith(SAPPED)}


def lingering(field: Field, unit: Troops) -> list[UnitOrder]:
    return [field.book.orders[key] for key in sorted(unit.effects) if key in field.book.orders]


def unused(field: Field, unit: Troops) -> list[UnitOrder]:
    """The orders that wait for its next attack."""
    return [each for each in lingering(field, unit) if unit.effects[each.slug] == UNTIL_USED]


def used_up(field: Field, unit: Troops) -> Troops:
    return unmarked(unit, *(each.slug for each in unused(field, unit)))


def after_the_round(field: Field, unit: Troops) -> Troops:
    over = (e.slug for e in lingering(field, unit) if 0 < unit.effects[e.slug] <= field.round)
    return unmarked(unit, ACTED, TURNED_FROM, *over)


def ambush(field: Field, unit: Troops) -> UnitOrder | None:
    """The order under which it lies in wait."""
    return next((each for each in unused(field, unit) if each.does == "ambush"), None)


def is_free(field: Field, unit: Troops, entry: UnitOrder) -> bool:
    """It has obeyed this order already, and waits to be released."""
    return entry in (held(field, unit), ambush(field, unit))


def held(field: Field, unit: Troops) -> UnitOrder | None:
    """The order that a Ready unit holds."""
    if unit.standing and field.book.orders[unit.standing.slug].then == "wait":
        return field.book.orders[unit.standing.option]
    return None
