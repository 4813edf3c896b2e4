"""K is a young knight: 28 Hit Points, CON 14 and Healing Rate 3."""

import pytest

from dice.core.d20 import D20, Grade
from rules.pendragon import foes, healing
from rules.pendragon.derived import derive
from tests.loaded_dice import faces
from tests.rules.pendragon.sheets import BOOK

K = foes.sheet_of(BOOK.foes["young-knight"], BOOK)


def rest(wounds, weeks, *dice, **terms):
    done = healing.rest(K, wounds, weeks, loaded := faces(*dice), **terms)
    assert not loaded.left
    return done


def hit_points(done):
    return 28 - sum(done.wounds) - done.deterioration


def test_the_worked_example():
    aid = healing.first_aid(Grade.SUCCESS, 20, BOOK, faces(2))
    assert 8 + aid.healed == 10
    assert hit_points(rest([18], 1, 4, needs_chirurgery=True, rolled=Grade.FAILURE)) == 9


@pytest.mark.parametrize(
    ("grade", "wound", "dice", "healed", "damage"),
    [
        (Grade.CRITICAL, 20, [2], 5, 0),
        (Grade.CRITICAL, 4, [3], 4, 0),
        (Grade.SUCCESS, 1, [3], 1, 0),
        (Grade.FAILURE, 20, [], 0, 0),
        (Grade.FUMBLE, 20, [3], 0, 3),
    ],
)
def test_first_aid(grade, wound, dice, healed, damage):
    done = healing.first_aid(grade, wound, BOOK, faces(*dice))
    assert (done.healed, done.damage) == (healed, damage)


@pytest.mark.parametrize(
    ("dice", "left", "tended"),
    [([10], 16, 1), ([9], 13, 1), ([11, 6], 7, 0), ([20, 2, 6], 5, 0)],
    ids=["critical", "success", "failure", "fumble"],
)
def test_a_week_of_chirurgery(dice, left, tended):
    done = rest([18], 1, *dice, needs_chirurgery=True, healer=D20("Chirurgery", 10))
    assert (hit_points(done), done.weeks_tended) == (left, tended)


def test_a_roll_that_was_made_counts_for_one_week():
    assert hit_points(rest([18], 2, 5, needs_chirurgery=True, rolled=Grade.CRITICAL)) == 14


def test_rest_heals_the_oldest_wound_first_and_stops_when_all_are_healed():
    assert rest([4, 9], 2).wounds == (0, 7)
    assert len(rest([4, 9], 52).weeks) == 5


def test_rest_stops_when_deterioration_takes_the_last_hit_point():
    done = rest([23], 10, 6, 6, needs_chirurgery=True)
    assert (len(done.weeks), hit_points(done)) == (2, -1)


@pytest.mark.parametrize(
    ("wounds", "is_needed"), [([13], False), ([14], True), ([13, 8], False), ([13, 9], True)]
)
def test_a_major_wound_or_unconsciousness_calls_for_chirurgery(wounds, is_needed):
    assert healing.calls_for_chirurgery(derive(K), wounds) == is_needed


def test_dirt_and_exertion():
    assert healing.in_conditions(D20("Chirurgery", 12), BOOK, is_dirty=True).value == 7
    assert [healing.exertion(each, BOOK) for each in ("light", "moderate", "strenuous")] == [
        1,
        2,
        3,
    ]


def test_a_mortal_wound_brings_three_loss_rolls():
    lost = [each.moves for each in healing.mortal_losses(K, faces(1, 6, 4))]
    assert lost == ["attribute:siz", "", "attribute:con"]
