"""Difficulty and degrees of success."""

import pytest

from dice.core.outcomes import Outcome, judge, named
from dice.core.pools import Pool
from dice.core.tests import Test
from tests.loaded_dice import always, faces


@pytest.mark.parametrize(
    ("totals", "degrees", "name"),
    [
        ((-3, 4), 0, "Critical failure"),
        ((5, 8), 0, "Marginal failure"),
        ((9, 13), 1, "Marginal success"),
        ((14, 18), 2, "Great success"),
        ((19, 23), 3, "Incredible success"),
        ((24, 40), 4, "Astonishing success"),
    ],
)
def test_each_five_over_9_is_a_degree_up_to_four(totals, degrees, name):
    for total in totals:
        assert (judge(total, 9).degrees, str(judge(total, 9))) == (degrees, name)


@pytest.mark.parametrize(("face", "degrees"), [(2, 0), (3, 2), (6, 3)])
def test_a_free_degree_improves_a_success_and_rescues_no_failure(face, degrees):
    assert Test("Swing", Pool(3), free_degrees=1).roll(always(face), 9).degrees == degrees


def test_free_degrees_stop_at_four():
    assert Outcome(4).shifted(1) == Outcome(4)


@pytest.mark.parametrize(("difficulty", "critical"), [(0, 0), (4, 0), (5, 1), (9, 1), (None, 0)])
def test_with_no_die_kept_the_test_fails_with_a_result_of_0_and_says_why(difficulty, critical):
    test = Test("Climb", Pool(2, penalty_dice=2, modifier=20))
    assert test.roll(always(6), difficulty).outcome == Outcome(0, critical)
    assert test.chances(difficulty) == {Outcome(0, critical): 1}
    assert test.cannot_succeed == "Penalty dice leave no die to keep."


def test_a_doomed_test_fails_whatever_the_dice_show():
    test = Test("Notice", Pool(4), doomed="You cannot see it.")
    assert (test.roll(always(6), 3).degrees, test.success(3)) == (0, 0)


def test_without_a_difficulty_there_is_only_a_total():
    result = Test("Initiative", Pool(2)).roll(faces(3, 4))
    assert (result.total, result.outcome) == (7, None)


def test_difficulties_have_names_by_threes():
    assert [named(each) for each in (0, 3, 6, 9, 10, 12, 15, 18, 21, 25)] == [
        "Automatic (0)",
        "Easy (3)",
        "Routine (6)",
        "Challenging (9)",
        "10",
        "Formidable (12)",
        "Hard (15)",
        "Very Hard (18)",
        "Heroic (21)",
        "Heroic (25)",
    ]
