"""Youth is 0 to 9, Adolescent 10 to 13, Young Adult 14 to 18, Adult 18 to 30, and so on."""

from dataclasses import replace

import pytest

from rules.sifrp.character import aging, checks, costs, drawbacks
from tests.rules.sifrp.sheets import sheet

LIST_A = ["agility", "athletics", "endurance"]


@pytest.mark.parametrize(
    ("band", "years"),
    [
        ("youth", (0, 9)),
        ("adolescent", (10, 13)),
        ("young-adult", (14, 17)),
        ("adult", (18, 29)),
        ("middle-age", (30, 49)),
        ("old", (50, 69)),
        ("very-old", (70, 79)),
        ("venerable", (80, 999)),
    ],
)
def test_a_shared_year_goes_to_the_older_band(book, band, years):
    assert [aging.band_of(each, book).slug for each in years] == [band, band]


@pytest.mark.parametrize(
    ("present", "years", "due"),
    [
        ("youth", 9, None),
        ("youth", 10, "adolescent"),
        ("adult", 18, None),
        ("adult", 30, None),
        ("adult", 31, "middle-age"),
        ("youth", 55, "old"),
        ("adult", 12, "adolescent"),
        ("adult", -3, None),
    ],
)
def test_a_band_is_due_once_the_present_one_lacks_the_year(book, present, years, due):
    assert aging.band_due(book.ages[present], years, book) == book.ages.get(due)


def offered(book, band, *qualities, ranks=None):
    found = aging.flaws_to_offer(sheet(ranks, *qualities), book.ages[band])
    return [[each.slug for each in abilities] for abilities in found]


def test_middle_age_asks_for_a_flaw_of_the_body(book):
    assert offered(book, "middle-age", "flaw=thievery") == [LIST_A]
    assert offered(book, "middle-age", "flaw=agility") == []


def test_a_drawback_counts_once(book):
    # Old: any one drawback, and one listed Flaw.
    assert [len(each) for each in offered(book, "old")] == [7, 19]
    assert [len(each) for each in offered(book, "old", "flaw=agility")] == [18]
    assert offered(book, "old", "flaw=agility", "flaw=fighting") == []


def test_feeble_stands_for_three_flaws(book):
    assert offered(book, "venerable", "feeble", "haughty") == []


def test_no_flaw_is_offered_that_would_take_the_last_die(book):
    assert offered(book, "middle-age", ranks={"agility": 1}) == [LIST_A[1:]]


def test_growing_older_keeps_creations_budgets_and_meets_the_new_requirements(book):
    young = sheet({}, "famous", age="young-adult")
    grown = replace(young, aged_to=book.ages["adult"])
    assert [each.rule for each in checks.problems(young)] == ["requirement"]
    assert checks.problems(grown) == []
    assert costs.ability_budget(grown).given == 180
    assert not drawbacks.classify(grown).missing
