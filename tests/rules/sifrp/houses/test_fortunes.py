"""The House Fortunes roll, and what may come of it."""

import pytest

from campaigns.problems import Refusal
from rules.sifrp.houses import fortune_outcomes, fortunes
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.stewardship import acting_steward
from tests.loaded_dice import faces
from tests.rules.sifrp.houses.estates import estate_of
from tests.rules.sifrp.houses.listed_fortunes import TABLE
from tests.rules.sifrp.sheets import sheet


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
    test = fortunes.fortunes_test(estate, acting_steward(book, "Wyl", 3, 1))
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
    assert str(fortunes.fortunes_test(estate, steward)) == pool


def test_tonights_drink_does_not_spoil_the_month(estate):
    steward = sheet({}, "bound-to-the-bottle", states=frozenset({"drunk"}))
    assert str(fortunes.fortunes_test(estate, steward)) == "2D+1"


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
            fortune_outcomes.check_range(book.fortunes[slug], moves)
        except Refusal:
            return False
        return True

    assert (allowed("law"), allowed("law", "power")) == (one, two)
    assert allowed() == allowed("law", "power", "wealth") == set()


def test_a_refusal_gives_the_range(book):
    with pytest.raises(Refusal, match="One resource falls by 1–3, or two resources fall by 1 each"):
        fortune_outcomes.check_range(book.fortunes["curse"], {"law": -1, "power": -2})


@pytest.mark.parametrize(
    ("resource", "others", "modifiers"),
    [
        ("law", {"population": 15}, [-20, -10, -5, -2, -1, 0, 1, 2, 5]),
        ("population", {"law": 45}, [-10, -5, 0, 1, 3, 1, 0, -5, -10]),
    ],
)
def test_each_score_of_law_and_population_has_its_modifier(book, resource, others, modifiers):
    """The bands are 0, each ten from 1 to 70, and 71 or more."""
    wanted = [modifiers[0], *(each for each in modifiers[1:] for _ in range(10)), modifiers[-1]]
    estates = (estate_of(book, **others, **{resource: score}) for score in [*range(81), 500])
    assert [fortunes.flat_modifier(each) for each in estates] == wanted


def test_a_mine_and_a_maester_count_but_not_a_port_still_being_built(book):
    assert fortunes.flat_modifier(estate_of(book, "mine", "maester", building=["port"])) == 9


def test_each_part_of_the_roll_has_its_own_line(book):
    estate = estate_of(book, "banner", "banner", "sept", "godswood")
    test = fortunes.fortunes_test(estate, acting_steward(book, "Wyl", 1, 0), 1)
    rolled = test.roll(faces(6, 5, 4, 1, 2, 3))
    assert [str(line) for line in rolled.as_one_test.test.lines] == [
        *("1D Status", "+1D Banner house", "+1D Banner house", "-2 Law 25", "+3 Population 35"),
        *("+3 Sept", "-3 Godswood (2d6-6: 1, 2)", "+3 for 5 Influence (1d6: 3)"),
    ]
    assert rolled.total == 19


def test_the_house_still_counts_when_its_steward_keeps_no_die(book):
    steward = sheet({"status": 2}, conditions={"wounds": 2})
    assert fortunes.fortunes_test(estate_of(book, "mine"), steward).roll(faces(6, 6)).total == 6


@pytest.mark.parametrize(
    ("holdings", "dice", "moves", "whole"),
    [
        (["marketplace"], [], {"wealth": 3}, {"wealth": 4}),
        (["marketplace"], [], {"wealth": -1}, {"wealth": -1}),
        (["marketplace", "marketplace"], [], {"wealth": 1}, {"wealth": 2}),
        (["port"], [], {"wealth": 1}, {"wealth": 1}),
        (["marketplace", "port"], [5], {"wealth": 1}, {"wealth": 6}),
        (["granary"], [], {"population": -3}, {"population": -2}),
        (["granary"], [], {"population": 1}, {"population": 1}),
        (["sharecropper-farms"], [1], {}, {"law": -1}),
        (["sharecropper-farms", "granary"], [2], {}, {"population": -1}),
        (["sharecropper-farms"], [3], {}, {}),
        (["sharecropper-farms"], [4], {}, {}),
        (["sharecropper-farms"], [5], {}, {"population": 1}),
        (["sharecropper-farms", "marketplace"], [6], {"law": 1}, {"law": 1, "wealth": 1}),
    ],
)
def test_holdings_follow_only_what_the_fortune_itself_changes(book, holdings, dice, moves, whole):
    modifiers = fortune_outcomes.throw_modifiers(estate_of(book, *holdings), sheet(), faces(*dice))
    assert fortune_outcomes.settle(moves, modifiers)[0] == whole


def test_head_for_numbers_adds_1_only_to_a_fortune_that_raises_wealth(estate):
    modifiers = list(
        fortune_outcomes.throw_modifiers(estate, sheet({}, "head-for-numbers"), faces())
    )
    assert fortune_outcomes.settle({"wealth": 3}, modifiers)[0] == {"wealth": 4}
    assert fortune_outcomes.settle({"wealth": -1}, modifiers)[0] == {"wealth": -1}
    assert fortune_outcomes.settle({"law": 1}, modifiers)[0] == {"law": 1}
