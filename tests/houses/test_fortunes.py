"""A house's Fortune for the month, from the choice to the settling."""

import pytest

from campaigns.models import Request
from characters.models import Character
from houses.models import House
from tests.characters.in_play_helpers import improved
from tests.houses.action_helpers import stewarded
from tests.houses.months import (
    BOON,
    DECLINE,
    DISASTER,
    FIRST,
    GROWTH,
    end,
    holding,
    month,
    moved,
    rolled,
    scores,
    settle,
    take_point,
)
from tests.table import rolling


def test_law_and_population_modify_the_stewards_test(table):
    roll = rolled(table, *BOON, 4).details["roll"]
    assert (roll["total"], roll["outcome"]) == (12, "Boon")
    assert "A die rolled +4" in table.nora.reads("house-month", table.house)
    assert "The Narrator chooses which" in table.ada.reads("house-month", table.house)


def test_settling_changes_the_resources_once_and_logs_them(table):
    roll = rolled(table, *BOON, 4)
    settle(table, roll, first="law", first_by=3, second="wealth", second_by=2, story="A good year")
    assert moved(table) == {"law": 3, "wealth": 2}
    assert "Law 25 → 28" in table.ada.reads("log")
    again = {"roll": roll.pk, "first": "law", "first_by": 1}
    assert "already been applied" in table.nora.is_refused("month-settle", table.house, **again)


@pytest.mark.parametrize(
    ("form", "why"),
    [
        ({"first": "law", "first_by": 7}, "Boon: One resource rises by 1–6"),
        (
            {"first": "law", "first_by": 4, "second": "power", "second_by": 1},
            "Boon: One resource rises by 1–6",
        ),
        ({"first": "law", "first_by": 3, "second": "law", "second_by": 3}, "two different"),
        ({"override": "true", "law": -9}, "Write what happens"),
        ({"banner": "nobody"}, "not a banner house"),
    ],
)
def test_a_boon_is_held_to_its_range(table, form, why):
    roll = rolled(table, *BOON, 4)
    assert why in table.nora.is_refused("month-settle", table.house, roll=roll.pk, **form)


def test_an_override_may_do_anything_but_a_loss_stops_at_0(table):
    settle(table, rolled(table, *BOON, 4), override="true", law=-40, lands=9, story="A rising.")
    assert moved(table) == {"law": -25, "lands": 9}


def test_a_house_rolls_or_takes_its_point_once_a_month(table):
    def refusals():
        now = {"month": month(table), "bought": 0, "resource": "law"}
        return {table.nora.is_refused(u, table.house, **now) for u in ("month-roll", "month-point")}

    take_point(table)
    assert all("already added 1 to a resource" in each for each in refusals())
    end(table)
    rolled(table, *GROWTH)
    assert all("already rolled" in each for each in refusals())


def test_after_two_months_without_a_roll_the_third_must_be_rolled(table):
    for _ in range(2):
        take_point(table)
        end(table)
    third = {"month": FIRST + 2, "resource": "law"}
    assert "must roll" in table.nora.is_refused("month-point", table.house, **third)
    settle(table, rolled(table, *GROWTH), first="power", first_by=1)
    end(table)
    take_point(table)
    assert moved(table) == {"power": 4}


def test_the_point_taken_instead_sets_off_no_marketplace(table):
    holding(table, "marketplace"), holding(table, "sharecropper-farms")
    with rolling():
        take_point(table, "wealth")
    assert moved(table) == {"wealth": 1}


@pytest.mark.parametrize(
    ("port", "dice", "gain"), [(False, (2, 2, 2, 2, 1), 3), (True, (4, 3, 3, 3, 1, 4), 6)]
)
def test_growth_in_wealth_with_a_marketplace_and_head_for_numbers(table, port, dice, gain):
    """Status 4 and 1B, +2 for Cunning and +1 for the house: 11, or 21 with the Port's +5."""
    knight = table.character()
    improved(knight, "head-for-numbers")
    stewarded(table, knight), holding(table, "marketplace")
    if port:
        holding(table, "port")
    with rolling(*dice):
        table.nora.does("month-roll", table.house, month=FIRST, bought=0)
    roll, form = table.last_event, {"first": "wealth", "first_by": 1}
    shown = table.nora.reads("month-preview", table.house, roll=roll.pk, **form)
    assert f"Wealth 25 → {25 + gain}" in shown
    assert moved(table) == {}
    settle(table, roll, **form)
    assert moved(table) == {"wealth": gain}


def test_a_granary_spares_a_decline_in_population(table):
    holding(table, "granary")
    settle(table, rolled(table, *DECLINE), first="population", first_by=-1)
    assert moved(table) == {}
    assert "+1 Population from Granary" in table.last_event.text


def test_a_banner_adds_a_die_and_can_take_the_fortune_but_not_the_farms_lot(table):
    banner = holding(table, "banner", name="House Pell")
    holding(table, "sharecropper-farms")
    roll = rolled(table, 1, 1, 1, 1, 6, 5)
    assert {"amount": "+1D", "source": "House Pell"} in roll.details["roll"]["lines"]
    settle(table, roll, banner=banner.pk)
    assert "gives its Disaster to House Pell" in table.last_event.text
    assert moved(table) == {"wealth": 1}


def test_each_5_influence_buys_a_die_and_only_what_is_not_invested(table):
    holding(table, "first-heir", invested={"influence": 33})
    roll = rolled(table, *DISASTER, 3, 3, bought=2).details["roll"]
    assert (roll["total"], scores(table)["influence"]) == (11, 35)
    table.nora.does("month-take-back", table.house, month=FIRST)
    refusal = table.nora.is_refused("month-roll", table.house, month=FIRST, bought=3)
    assert "needs 15 Influence, and House Test has 12" in refusal


def test_the_stewards_player_proposes_and_rolls_only_when_called(table):
    house, now = stewarded(table, table.character()), {"month": FIRST, "bought": 1}
    assert "not asked" in table.ada.is_refused("month-roll", house, **now)
    table.ada.does("month-roll", house, call="true", **now)
    assert "Ada proposes Roll House Fortunes, spending 5" in table.nora.reads("house-month", house)
    table.nora.does("month-agree", house, house.requests.get())
    assert "not asked" in table.ada.is_refused("month-roll", house, month=FIRST, bought=2)
    assert moved(table) == {}
    called = "Roll House FortunesHouse Test"
    assert (called in table.ada.reads("log"), called in table.ben.reads("log")) == (
        True,
        False,
    )
    with rolling(2, 2, 2, 2, 1, 2):
        table.ada.does("month-roll", house, **now)
    assert called not in table.ada.reads("requests")
    assert table.last_event.text == "Ser Aldo rolls House Fortunes: 11. Growth."
    assert moved(table) == {"influence": -5}


def test_the_heads_player_has_a_say_but_not_the_stewards_dice(table):
    house, head = stewarded(table, table.character()), table.character(player=table.ben)
    Character.objects.filter(pk=head.pk).update(is_head=True)
    table.ben.does("month-point", house, month=FIRST, resource="law")
    assert moved(table) == {}
    table.nora.does("month-roll", house, month=FIRST, bought=0, call="true")
    assert house.requests.get().answer == Request.Answer.WITHDRAWN
    assert "Only the Steward's" in table.ben.is_refused("month-roll", house, month=FIRST, bought=0)


def test_a_hidden_member_is_no_steward_in_a_players_forecast(table):
    stewarded(table, table.character())
    spy = table.character(player=table.ben)
    Character.objects.filter(pk=spy.pk).update(name="The Spy", visibility="hidden", player=None)
    assert "The Spy" in table.nora.reads("house-month", table.house)
    assert "The Spy" not in table.ada.reads("house-month", table.house)


def test_a_house_that_is_not_active_takes_no_turn_and_holds_nobody_up(table):
    House.objects.filter(pk=table.house.pk).update(is_active=False)
    now = {"month": FIRST, "resource": "law"}
    assert "does not roll House Fortunes" in table.nora.is_refused(
        "month-point", table.house, **now
    )
    end(table)


def test_the_page_asks_no_more_of_the_database_as_the_house_grows(table):
    def queries():
        return table.nora.queries("house-month", table.house)

    stewarded(table, table.character()), holding(table, "mine", months=9), queries()
    few = queries()
    table.character(player=table.ben), holding(table, "banner"), holding(table, "port", months=3)
    assert queries() == few
