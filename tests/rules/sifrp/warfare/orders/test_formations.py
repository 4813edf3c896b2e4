import pytest

from rules.sifrp.warfare import numbers
from rules.sifrp.warfare.field import Facing
from tests.rules.sifrp.warfare.orders.fields import (
    ARCHERS,
    BOOK,
    FAILURE,
    chance,
    changed,
    difficulties,
    duel,
    give,
    next_round,
    offer,
    order,
    pool,
    troops,
)

# Modifier; then Defense in melee and against missiles, Discipline and Movement, for the infantry.
FORMATIONS = {
    "battle": (0, 5, 5, 6, 30),
    "checkered": (0, 5, 10, 9, 30),
    "column": (0, 5, 5, 6, 40),
    "mob": (-3, 0, 0, 12, 40),
    "wedge": (3, 5, 0, 6, 40),
    "phalanx": (6, 10, 0, 6, 20),
    "shield-wall": (6, 10, 5, 6, 0),
    "square": (6, 5, 5, 6, 0),
    "tortoise-shell": (9, 10, 10, 6, 20),
}


def formed(own="battle", theirs="battle", on="formations", **more):
    return changed(changed(duel(on=on, **more), "a", formation=own), "b", formation=theirs)


def figures(before):
    unit = before.units["a"]
    found = [numbers.defense(before, unit, missile=each) for each in (False, True)]
    found += [numbers.discipline(before, unit), numbers.movement(before, unit)]
    return [each.value for each in found]


def test_the_catalog_has_these_formations():
    assert set(BOOK.formations) == set(FORMATIONS)


@pytest.mark.parametrize("slug", FORMATIONS)
def test_changing_to_each_formation(slug):
    modifier, *expected = FORMATIONS[slug]
    before = formed("column" if slug == "battle" else "battle")
    assert difficulties(before, order("change-formation", option=slug)) == [6 + modifier]
    assert figures(give(before, order("change-formation", option=slug)).field) == expected
    assert figures(formed(slug, on="")) == [5, 5, 6, 40]


def test_a_failed_change_leaves_the_formation():
    after = give(formed(), order("change-formation", option="wedge"), outcomes=[FAILURE]).field
    assert after.units["a"].formation == "battle"


def test_a_slow_formation_shortens_a_move_on_the_grid():
    squares = offer(formed("phalanx"), "move").squares
    assert (5, 5 + 8) in squares
    assert (5, 5 + 9) not in squares


def test_checkered_has_a_die_more_against_a_mob():
    assert pool(formed("checkered", "mob"), order("attack", "b")) == "5D"
    assert pool(formed("checkered"), order("attack", "b")) == "4D"


def test_a_column_fights_with_a_die_less_but_shoots_as_usual():
    assert pool(formed("column"), order("attack", "b")) == "4D-1D"
    assert pool(formed("column", a=ARCHERS, gap=3), order("attack", "b")) == "4D"


def test_a_wedge_has_a_die_more_on_a_charge():
    assert pool(formed("wedge", gap=3), order("charge", "b")) == "5D-1D"
    assert pool(formed("wedge"), order("attack", "b")) == "4D"


def test_a_charge_at_a_shield_wall_gains_nothing():
    found = chance(formed("wedge", "shield-wall", gap=3), order("charge", "b"))
    assert (str(found.test.pool), found.base_damage.value) == ("4D-1D", 4)


@pytest.mark.parametrize(("x", "defense"), [(9, 12), (11, 7), (8, 7)])
def test_a_shield_wall_shelters_the_unit_right_behind_it(x, defense):
    before = formed(a=ARCHERS, gap=5).with_units(troops("b2", at=(x, 5), formation="shield-wall"))
    assert chance(before, order("attack", "b")).difficulty.value == defense


def test_a_square_has_no_flanks():
    before = changed(formed(theirs="square", on="formations facing"), "b", facing=Facing.NORTH)
    assert pool(before, order("attack", "b")) == "4D"


@pytest.mark.parametrize("slug", ["shield-wall", "square"])
def test_a_formation_that_cannot_move_takes_no_order_to(slug):
    for each in ("move", "charge", "retreat", "fighting-withdrawal", "blitz"):
        assert "cannot move" in offer(formed(slug), each).why_not


def test_a_tortoise_shell_cannot_attack_even_by_a_standing_order():
    before = changed(formed("tortoise-shell"), "a", standing=order("attack", "b"))
    assert offer(before, "attack").why_not == "It cannot attack (Tortoise Shell formation)."
    assert next_round(before).happenings == ()
