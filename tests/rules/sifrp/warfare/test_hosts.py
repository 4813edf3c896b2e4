"""Generated hosts, banner houses, and what is suggested for the winners."""

from dataclasses import replace

import pytest

from rules.entries import EntryMap
from rules.sifrp.houses import units
from rules.sifrp.warfare import hosts, rewards


def described(host):
    return [str(each) for each in host]


def test_thirty_power_buys_four_trained_units_and_drills_one_further(book):
    # 7, 6, 7 and 8 Power, and a Veteran costs 2 more.
    assert described(hosts.generated(30, book, most=30)) == [
        "Veteran Infantry",
        "Trained Archers",
        "Trained Infantry",
        "Trained Cavalry",
    ]


@pytest.mark.parametrize("kind", ["soldiers", "raiders", "sellswords", "outlaws", "smallfolk"])
def test_a_generated_host_is_legal_and_never_worth_more_than_was_asked(book, kind):
    for budget in (1, 2, 5, 9, 17, 40, 83):
        host = hosts.generated(budget, book, kind=kind, most=30)
        assert 0 < hosts.power(host) <= budget
        assert all(units.xp_left(each, book) == 0 for each in host)
        assert all(each.ranks.keys() <= {*units.key_abilities(each, book)} for each in host)


def test_too_little_for_a_ship_buys_nothing_else(book):
    assert hosts.generated(7, book, kind="ships", most=30) == []
    assert described(hosts.generated(8, book, kind="ships", most=30)) == ["Green Warships"]


def test_types_and_trainings_that_a_house_rule_hides_are_left_out(book):
    def without(entries, slug):
        return EntryMap(
            e.model_copy(update={"is_hidden": e.slug == slug}) for e in entries.values()
        )

    types, trainings = without(book.unit_types, "archers"), without(book.trainings, "elite")
    host = hosts.generated(99, replace(book, unit_types=types, trainings=trainings), most=2)
    assert described(host) == ["Veteran Infantry", "Veteran Infantry"]


def test_power_that_no_more_units_fit_into_goes_on_training(book):
    assert described(hosts.generated(99, book, most=2)) == ["Elite Infantry", "Elite Archers"]


def test_a_special_unit_raises_three_abilities(book):
    unit = hosts.new_unit(book.trainings["elite"], [book.unit_types["special"]], book)
    assert sorted(unit.ranks.values()) == [4, 4, 5]  # 140 XP is 7 ranks.


@pytest.mark.parametrize(("count", "most"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_a_sub_commander_takes_two_whole_units(count, most):
    assert hosts.most_sub_commanders(count) == most


def test_a_banner_house_sends_less_with_each_step_of_disposition(book):
    sent = [hosts.banner_power(each, book) for each in book.dispositions.values()]
    assert sent == [20, 16, 12, 8, 4, 0, 0]


@pytest.mark.parametrize(("own", "enemy", "glory"), [(4, 4, 2), (5, 4, 2), (3, 4, 3)])
def test_the_winning_commander_earns_more_glory_if_outnumbered(book, own, enemy, glory):
    assert rewards.commanders_glory(own, enemy, book) == glory


def test_the_spoils_are_influence_and_wealth_for_each_two_units_destroyed(book):
    assert rewards.spoils(1, book) == {"influence": 1}
    assert rewards.spoils(5, book) == {"influence": 1, "wealth": 2}
