"""The survivors' table, cell by cell."""

import pytest

from dice.core.plain import throw
from rules.sifrp.houses.survivors import survivors_roll, training_after
from tests.loaded_dice import always

BATTLE_OUTCOMES = ("undamaged", "damaged", "disorganized", "routed", "destroyed")
SURVIVORS = {
    -2: "-2 -3  X  X  X",
    0: "-2 -3  X  X  X",
    1: "-1 -2 -3  X  X",
    2: " 0 -1 -2 -3  X",
    3: " 0  0 -1 -2 -3",
    4: " 0  0  0 -1 -2",
    5: "+1  0  0  0 -1",
    6: "+2 +1  0  0  0",
}
# Green, Trained, Veteran and Elite after so many steps.
BECOME = {
    "+2": "veteran elite elite elite",
    "+1": "trained veteran elite elite",
    "0": "green trained veteran elite",
    "-1": "lost green trained veteran",
    "-2": "lost lost green trained",
    "-3": "lost lost lost green",
    "X": "lost lost lost lost",
}


@pytest.mark.parametrize("total", SURVIVORS)
def test_each_cell_of_the_survivors_table_for_each_training(book, total):
    for battle_outcome, cell in zip(BATTLE_OUTCOMES, SURVIVORS[total].split(), strict=True):
        after = [
            training_after(book.trainings[each], book.battle_outcomes[battle_outcome], total, book)
            for each in BECOME["0"].split()
        ]
        assert [each.slug if each else "lost" for each in after] == BECOME[cell].split()


@pytest.mark.parametrize(("times", "total"), [(0, 4), (1, 4), (2, 3), (6, -1)])
def test_each_disorganization_after_the_first_takes_one_from_the_roll(times, total):
    assert throw(survivors_roll(times), always(4)).total == total
