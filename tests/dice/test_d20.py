from collections import Counter
from fractions import Fraction

import pytest

from dice.core.d20 import D20, Rolled
from tests.loaded_dice import faces

C, S, F, X = "Critical", "Success", "Failure", "Fumble"


def row(value):
    """The grade of each face, written out as the rules' table has it."""
    if value <= 0:
        return [F] * 19 + [X]
    if value < 20:
        return [S] * (value - 1) + [C] + [F] * (19 - value) + [X]
    criticals = min(value - 19, 20)
    return [S] * (20 - criticals) + [C] * criticals


def test_at_23_a_16_succeeds_17_and_20_are_criticals_and_nothing_fumbles():
    sword = D20("Sword", 23)
    assert [sword.roll(faces(face)).grade for face in (16, 17, 20)] == [S, C, C]
    assert sword.chances() == {C: Fraction(1, 5), S: Fraction(4, 5), F: 0, X: 0}


def test_every_face_and_chance_at_every_value_follows_the_table():
    for value in range(-5, 45):
        test = D20("", value)
        assert [test.roll(faces(face)).grade for face in range(1, 21)] == row(value)
        assert test.chances() == {g: Fraction(row(value).count(g), 20) for g in (C, S, F, X)}


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict"),
    [
        ((10, 3), (15, 16), "Wins"),
        ((10, 10), (19, 18), "Wins over a partial success"),
        ((23, 10), (15, 12), "Wins over a partial success"),
        ((15, 5), (10, 6), "Loses, with a partial success"),
        ((10, 11), (10, 1), "Loses"),
        ((15, 7), (10, 7), "Tie"),
        ((30, 19), (2, 2), "Tie"),
        ((10, 20), (10, 11), "Neither succeeds"),
    ],
)
def test_the_higher_success_wins_and_a_critical_counts_as_20(mine, theirs, verdict):
    one, other = (Rolled(D20("", value), face) for value, face in (mine, theirs))
    assert one.against(other) == verdict


@pytest.mark.parametrize(("mine", "theirs"), [(15, 10), (23, 19), (0, 5), (20, 39), (-3, 0)])
def test_opposed_chances_are_those_of_all_400_throws(mine, theirs):
    def numbers(value):
        bonus = max(value - 20, 0)
        return [{C: 20, S: face + bonus}.get(g, 0) for face, g in enumerate(row(value), 1)]

    counts = Counter((a > b, a == b, bool(a and b)) for a in numbers(mine) for b in numbers(theirs))
    in_order = [(1, 0, 0), (1, 0, 1), (0, 1, 1), (0, 0, 1), (0, 0, 0), (0, 1, 0)]
    chances = D20("", mine).chances_against(D20("", theirs))
    assert list(chances.values()) == [Fraction(counts[each], 400) for each in in_order]
