"""The House Fortunes roll, and what may come of it."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.houses import fortunes
from rules.sifrp.houses.estate import Estate
from tests.loaded import faces
from tests.sheets import sheet

# From a total of 2 to one of 42.
TABLE = """
Disaster Curse Decline Disaster Growth Decline Growth Curse Decline
Growth Boon Decline Blessing Growth Curse Decline Blessing Curse Blessing
Growth Growth Curse Growth Growth Blessing Blessing Boon Curse Blessing
Growth Growth Growth Growth Blessing Boon Growth Growth Growth Growth
Growth Boon
"""


@pytest.fixture
def estate(book):
    scores = dict.fromkeys(book.resources, 30) | {"law": 25, "population": 35}
    return Estate(book, "Orlych", None, scores)


def test_each_total_has_its_fortune(book):
    assert [fortunes.fortune_for(total, book).name for total in range(2, 43)] == TABLE.split()


def test_the_ends_of_the_table_run_on(book):
    found = [fortunes.fortune_for(total, book).name for total in (-30, 0, 1, 43, 99)]
    assert found == ["Disaster"] * 3 + ["Boon"] * 2


def test_the_steward_tests_stewardship_with_law_and_population(book, estate):
    test = fortunes.fortunes_test(estate, fortunes.acting_steward(book, "Wyl", 3, 1))
    assert [str(line) for line in test.lines[-2:]] == ["-2 Law 25", "+3 Population 35"]
    assert test.roll(faces(6, 1, 4, 3)).total == 14


@pytest.mark.parametrize(
    ("quality", "pool"),
    [
        ("head-of-house", "4D+2B+3"),
        ("heir", "4D+2B+2"),
        ("anointed", "4D+2B+3"),
        ("head-for-numbers", "4D+2B+6"),
        ("reviled", "4D+2B-1D+1"),
    ],
)
def test_the_stewards_qualities_count(estate, quality, pool):
    steward = sheet({"status": 4, "status.stewardship": 2, "cunning": 5}, quality)
    assert str(fortunes.fortunes_test(estate, steward).pool) == pool


def test_tonights_drink_does_not_spoil_the_month(estate):
    steward = sheet({}, "bound-to-the-bottle", states=frozenset({"drunk"}))
    assert str(fortunes.fortunes_test(estate, steward).pool) == "2D+1"


@pytest.mark.parametrize(
    ("slug", "one", "two"),
    [
        ("boon", {1, 2, 3, 4, 5, 6}, {1, 2, 3}),
        ("blessing", {1, 2, 3}, {1}),
        ("growth", {1}, set()),
        ("decline", {-1}, set()),
        ("curse", {-1, -2, -3}, {-1}),
        ("disaster", {-1, -2, -3, -4, -5, -6}, {-1, -2, -3}),
    ],
)
def test_a_fortune_moves_one_resource_or_two_within_its_range(book, slug, one, two):
    def allowed(*resources):
        return {move for move in range(-8, 9) if allows(dict.fromkeys(resources, move))}

    def allows(moves):
        try:
            fortunes.check_range(book.fortunes[slug], moves)
        except Refusal:
            return False
        return True

    assert (allowed("law"), allowed("law", "power")) == (one, two)
    assert allowed() == allowed("law", "power", "wealth") == set()


def test_a_refusal_gives_the_range(book):
    with pytest.raises(Refusal, match="Curse is -1 to -3 to one resource, or -1 each to two"):
        fortunes.check_range(book.fortunes["curse"], {"law": -1, "power": -2})


def test_head_for_numbers_adds_1_only_to_a_fortune_that_raises_wealth():
    steward = sheet({}, "head-for-numbers")
    assert fortunes.consequences({"wealth": 3}, steward) == [("Head for Numbers", "wealth", 1)]
    assert fortunes.consequences({"wealth": -1}, steward) == []
    assert fortunes.consequences({"law": 1}, steward) == []
    assert fortunes.consequences({"wealth": 3}, sheet()) == []
