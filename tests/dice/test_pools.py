"""Rolling a pool, and plain dice."""

import pytest

from campaigns.problems import Refusal
from dice.core.plain import Sum, throw
from dice.core.pools import EVERY, Die, Pool, roll
from dice.core.source import fair
from tests.loaded_dice import always, faces


def rolled(pool, *wanted):
    dice = faces(*wanted)
    result = roll(pool, dice)
    assert not dice.left
    return result


def test_a_penalty_die_takes_from_the_dice_kept_and_not_from_those_rolled():
    result = rolled(Pool(3, 2, 1), 2, 6, 1, 5, 4)
    assert [die.face for die in result.dice] == [6, 5, 4, 2, 1]
    assert [die.kept for die in result.dice] == [True, True, False, False, False]
    assert result.total == 11


def test_the_modifier_is_added_to_the_dice_kept():
    assert rolled(Pool(4, 2, 1, -1), 6, 5, 4, 3, 2, 1).total == 14


def test_a_1_rolled_again_to_a_1_stays():
    assert rolled(Pool(2, reroll_ones=EVERY), 1, 4, 1).dice == (Die(4), Die(1, first=1))


def test_an_allowance_of_one_touches_one_die():
    assert rolled(Pool(3, reroll_ones=1), 1, 1, 1, 5).dice == (Die(5, first=1), Die(1), Die(1))


def test_a_die_is_rolled_again_once_at_most():
    result = rolled(Pool(3, reroll_ones=EVERY, reroll_sixes=True), 1, 6, 6, 6, 1, 6)
    assert result.dice == (Die(6, first=1), Die(6, first=6), Die(1, first=6))


def test_dice_are_rolled_again_before_any_are_kept():
    assert rolled(Pool(1, 1, reroll_sixes=True), 6, 4, 2).total == 4


@pytest.mark.parametrize("penalty", [2, 5])
def test_with_no_die_kept_a_modifier_adds_nothing(penalty):
    result = roll(Pool(2, 1, penalty, 4), always(6))
    assert ([die.kept for die in result.dice], result.total) == ([False] * 3, 0)


def test_a_pool_holds_40_dice():
    assert len(roll(Pool(30, 10), always(3)).dice) == 40
    with pytest.raises(Refusal, match="at most 40 dice"):
        Pool(30, 11)


def test_plain_dice_are_added_and_subtracted():
    thrown = throw(Sum(((2, 6), (-1, 20)), 3), faces(6, 2, 17))
    assert (thrown.notation, thrown.total) == ("2d6-1d20+3", -6)
    assert [die.sides for die in thrown.dice] == [6, 6, 20]


def test_a_fair_die_shows_each_of_its_faces_and_no_other(monkeypatch):
    monkeypatch.undo()  # The real source misses a face once in 10**78 runs.
    assert {fair(6) for _ in range(1000)} == {1, 2, 3, 4, 5, 6}
