"""A piece is bound by the rules of the unit that has it."""

import pytest

from rules.sifrp.warfare import numbers
from rules.sifrp.warfare.damage import health
from rules.sifrp.warfare.field import Square, State
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.siege import aiming
from rules.sifrp.warfare.siege.using import Siege
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    ENGINEERS,
    INFANTRY,
    VETERANS,
    changed,
    field,
    order,
    troops,
)
from tests.rules.sifrp.warfare.people.test_sieges import ONE_DEGREE, piece, siege, used, why_not


def test_with_no_grid_an_engine_weakens_a_stronghold_for_all_until_nothing_is_left():
    inside = (troops(key, stands_in=("hall",)) for key in ("b", "b2"))
    there = field(troops("a", ENGINEERS), *inside, on="siege")
    made = Siege(there, [piece("trebuchet")], faces(5, 4, 4, 4))
    units = used(made, "trebuchet", "wall b")
    assert [numbers.defense(made.field, units[key]).value for key in ("b", "b2")] == [7, 7]
    made.dice = faces(6, 6, 6, 6)
    used(made, "trebuchet", "wall b2")
    assert "wall b" not in [each.key for each in aiming.aims(made.field, piece("trebuchet"), [])]


def test_a_unit_that_cannot_attack_throws_nothing():
    assert (
        why_not(siege(piece("turtle"), piece("wildfire")), "wildfire")
        == "It cannot attack (Turtle)."
    )


def test_a_throw_gains_from_a_character_and_a_hill():
    there = changed(siege(terrain={(5, 5): "hill"}).field, "a", has_character=True)
    assert str(aiming.test_of(there, piece("wildfire")).pool) == "3D+1B"


def test_a_shield_wall_shelters_from_an_engine():
    wall = troops("b2", at=(8, 5), formation="shield-wall")
    there = field(
        troops("a", ENGINEERS, (1, 5)), troops("b", at=(9, 5)), wall, on="siege formations"
    )
    assert {e.key: e.difficulty for e in aiming.aims(there, piece("scorpion"), [])}["b"] == 5 + 5


def test_a_shot_hurts_the_enveloper_too():
    made = siege(piece("scorpion"), dice=ONE_DEGREE, b=VETERANS, gap=5)
    made.field = made.field.with_units(
        troops("a2", at=(11, 5), standing=order("envelop", "b", unit="a2"))
    )
    assert health(used(made, "scorpion")["a2"]) == 6 - 3


def test_a_unit_that_a_shot_routs_flees_from_the_engine():
    made = siege(piece("scorpion"), dice=ONE_DEGREE, gap=5)
    made.field = changed(made.field, "b", state=State.DISORGANIZED).with_units(
        troops("a2", at=(10, 4))
    )
    assert used(made, "scorpion")["b"].square == (23, 5)


@pytest.mark.parametrize("how", [{"is_hidden": True}, {"state": State.ROUTED}])
def test_hidden_or_routed_engineers_are_no_help_to_a_ram(how):
    made = siege(piece("covered-ram"), a=INFANTRY, terrain={(5, 4): "gate"})
    made.field = made.field.with_units(troops("a2", ENGINEERS, (4, 5), **how))
    assert why_not(made, "covered-ram") == "It needs Engineers next to it."


def test_oil_is_not_poured_from_the_open_or_from_field_works():
    oil = piece("boiling-oil")
    assert "only from a wall" in why_not(siege(oil, terrain={(5, 5): "field-works"}), oil.key)
    there = field(troops("a"), troops("b"), on="siege")
    assert "only from a wall" in aiming.why_not(there, oil, [oil], 4)
    assert not aiming.why_not(changed(there, "a", stands_in=("wall",)), oil, [oil], 4)


def test_a_road_does_not_make_up_for_mantlets():
    there = siege(piece("mantlets"), a=INFANTRY, terrain={(x, 5): "road" for x in range(6)}).field
    walks = Position(there, there.units["a"]).walks
    assert (Square(2, 5) in walks, Square(1, 5) in walks) == (True, False)
