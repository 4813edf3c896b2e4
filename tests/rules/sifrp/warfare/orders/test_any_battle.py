"""Seeded battles in which leaders give any order that is on offer."""

import random
from dataclasses import replace

import pytest

from dice.core.outcomes import judge
from rules.sifrp.warfare import orders, rounds
from rules.sifrp.warfare.damage import health
from rules.sifrp.warfare.field import Field, Ground, Options, Order, Square, State
from rules.sifrp.warfare.ground.squares import every_square
from tests.rules.sifrp.warfare.orders import fields
from tests.rules.sifrp.warfare.orders.fields import BOOK, troops

KINDS = [
    fields.INFANTRY,
    fields.LEVIES,
    fields.VETERANS,
    fields.CAVALRY,
    fields.ARCHERS,
    fields.ENGINEERS,
]
TERRAIN = ["hill", "river", "wall", "tower", "heavy-woods", "mountain"]


def any_field(rng, has_grid):
    squares = rng.sample(every_square(Ground(8, 7)), 24)
    ground = Ground(8, 7, {each: (rng.choice(TERRAIN),) for each in squares[12:]})
    units = [
        troops(
            f"{'ab'[n % 2]}{n}",
            rng.choice(KINDS),
            squares[n] if has_grid else None,
            stands_in=() if has_grid else (rng.choice(["hill", "tower", "plain"]),),
            is_hidden=rng.random() < 0.25,
            has_commander=n < 2,
            equipment=frozenset(rng.sample(sorted(BOOK.siege_equipment), rng.random() < 0.2)),
        )
        for n in range(12)
    ]
    options = Options(*(rng.random() < 0.5 for _ in range(3)))
    return Field(BOOK, {e.key: e for e in units}, ground if has_grid else None, options=options)


def any_order(rng, field):
    """One tap on what the order needs, as on the page."""
    unit = rng.choice(list(field.units.values()))
    found = [each for each in orders.offered(field, unit) if not each.why_not]
    if not (found := [e for e in found if e.entry.does != "surrender" or rng.random() < 0.05]):
        return None
    offer = rng.choice(found)
    order = Order(offer.entry.slug, unit.key)
    if offer.needs == "target":
        return replace(order, targets=(rng.choice(offer.targets),))
    if offer.needs == "square":
        return replace(order, square=Square(*rng.choice(sorted(offer.squares))))
    return replace(order, option=rng.choice(list(offer.options))) if offer.needs else order


def assert_sound(before, played):
    after = played.field
    squares = [each.square for each in after.units.values() if each.is_on_the_field and each.square]
    assert len(squares) == len(set(squares))
    assert not after.ground or set(squares) <= set(every_square(after.ground))
    for key, unit in after.units.items():
        assert (health(unit) > 0) == (unit.state in (State.UNDAMAGED, State.DAMAGED))
        assert before.units[key].is_on_the_field or unit == before.units[key]
        assert not unit.standing or unit.standing.unit == key
    for each in played.happenings:
        assert each.words(after).startswith(after.units[each.unit].name)
        if len(each.units) > 1 and after.units[each.units[1]].side != after.units[each.unit].side:
            assert not any(after.units[key].is_hidden for key in each.units)


@pytest.mark.parametrize("has_grid", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_offered_can_be_carried_out_and_leaves_the_field_sound(seed, has_grid):
    rng = random.Random(seed)
    field, given = any_field(rng, has_grid), 0

    def dice(sides):
        return rng.randint(1, sides)

    for _ in range(6):
        for _ in range(8):
            if order := any_order(rng, field):
                order = orders.check(field, order)
                assert orders.check(field, order) == order
                chance = orders.attack_chance(field, order)
                assert not chance or 0 <= chance.hit <= 1
                outcomes = [judge(rng.randint(3, 30), 9) for _ in orders.commands(field, order)]
                played = orders.carry_out(field, order, outcomes, dice)
                assert_sound(field, played)
                field, given = played.field, given + 1
        played = rounds.standing_orders(field, dice)
        assert_sound(field, played)
        field = rounds.end_round(played.field)
    assert given
