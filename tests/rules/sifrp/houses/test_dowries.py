import pytest

from rules.sifrp.economy.money import DRAGON
from rules.sifrp.houses import dowries, household


@pytest.mark.parametrize(
    ("treasury", "moved", "wealth", "left"),
    [(0, 199, 0, 199), (150, 450, 3, 0), (150, -100, 0, 50), (50, -100, -1, 150), (0, -400, -2, 0)],
)
def test_two_hundred_dragons_are_a_point_of_wealth(book, treasury, moved, wealth, left):
    assert dowries.after_coin(treasury * DRAGON, moved * DRAGON, book) == (wealth, left * DRAGON)


@pytest.mark.parametrize(
    ("name", "suggested"),
    [("Jon", "Jon Snow"), ("Jon Stark", "Jon Snow"), ("Jon Snow", ""), ("Mya Stone", "")],
)
def test_a_bastard_of_the_north_is_a_snow(book, name, suggested):
    assert household.bastards_name(name, ["Stark"], book.realms["north"], book) == suggested
