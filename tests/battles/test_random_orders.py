"""Whatever the page offers can be given, and undoing it puts everything back."""

import random

import pytest

from battles.models import OptionalRules
from battles.orders import rounds, services
from battles.orders.choosing import Choosing
from rules.sifrp.warfare.field import Order
from tests.battles import armies
from tests.battles.order_helpers import Ford
from tests.characters.undo_helpers import undo


def as_shown(page):
    turns = [(each.leader.pk, each.orders_left, each.own.sheet) for each in page.waiting]
    return page.version, page.field.units, page.field.ground, page.unit_numbers, turns


@pytest.mark.parametrize("has_grid", [True, False])
def test_every_way_that_is_offered_is_accepted_and_undone_whole(table, has_grid):
    OptionalRules.objects.create(campaign=table.campaign, facing=True, formations=True)
    ford, chance = Ford(table, has_grid=has_grid, width=8, height=8), random.Random(7)
    for y, kind in enumerate(("archers", "cavalry", "infantry"), 3):
        trained = armies.INFANTRY | {"types": [kind], "ranks": {"endurance": 4}}
        armies.unit(ford.blues, trained, x=2, y=y, facing=1)
        armies.unit(ford.reds, trained, x=3 + y % 2, y=y, facing=3)
    given = spared = 0
    while given < 20 and not (page := ford.page()).beaten:
        if not page.current:
            rounds.next_step(ford.battle, by=page.seat)
            continue
        ours = (e for e in page.field.units.values() if e.side == page.current.side)
        unit = chance.choice([each for each in ours if each.is_on_the_field])
        listed = Choosing(page, Order("", unit.key), {}).listed
        offer = chance.choice([e.offer for e in listed if not e.offer.why_not])
        ways = Choosing(page, Order(offer.entry.slug, unit.key), {}).ways
        order, before = chance.choice([e for e in ways if not e.why_not]).order, ford.rows()
        if after := services.give(ford.battle, order, by=page.seat):
            assert as_shown(after) == as_shown(ford.page())
            spared += 1
        given += 1
        assert ford.rows() != before
        if chance.random() < 0.3 or offer.entry.does == "surrender":
            assert undo(table, table.last_event) == []
            assert ford.rows() == before
    assert given == 20
    assert spared > 0
