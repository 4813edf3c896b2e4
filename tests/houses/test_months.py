"""Ending the month, passing many, and undoing them."""

import random
from collections import Counter

import pytest

from campaigns.models import Event, Request
from campaigns.services import calendar
from characters.services.play import house_fortunes
from houses.models import RESOURCES, Turn
from houses.proposals import ManageResources
from houses.services import actions, fortunes, skip_months
from rules.sifrp.houses.skipped_months import Policy
from tests.houses.action_helpers import stewarded
from tests.houses.months import (
    FIRST,
    GROWTH,
    built,
    end,
    holding,
    latest,
    month,
    moved,
    quietly,
    rolled,
    scores,
    settle,
    take_point,
    undo,
    with_old_tom,
)
from tests.loaded_dice import always


def test_month_12_gives_way_to_a_new_year_and_each_project_advances_once(table):
    mine, maester = holding(table, "mine", months=30), holding(table, "maester", months=1)
    take_point(table)
    table.nora.does("set-date", month=12, year=299)
    end(table)
    assert "Month 1, year 300 · day 1" in table.nora.reads("narrator")
    assert (built(mine), built(maester)) == (1, 1)
    assert "finishes Maester" in table.ada.reads("log")


def test_the_month_cannot_end_while_a_fortune_is_owed_or_unsettled(table):
    assert table.house.is_active
    assert "Roll Fortunes" in table.nora.reads("narrator")
    assert "House Test must first roll" in table.nora.is_refused("end-month", month=FIRST)
    rolled(table, *GROWTH)
    assert "First apply the Fortune of House Test" in table.nora.is_refused(
        "end-month", month=FIRST
    )
    policy = {"months": 5, "every": 1, "gains": "law", "losses": "law"}
    assert "Apply the Fortune" in table.nora.is_refused("month-quiet", month=FIRST, **policy)


def test_a_proposal_lapses_with_its_month(table):
    table.ada.does("house-action-custom", stewarded(table, table.character()), deed="A feast")
    take_point(table), end(table)
    assert table.house.requests.get().answer == Request.Answer.WITHDRAWN


def test_setting_the_date_neither_dodges_a_roll_nor_goes_back_over_months_played(table):
    for _ in range(2):
        take_point(table), end(table)
    assert "already played Month 2, year 298" in table.nora.is_refused(
        "set-date", month=2, year=298
    )
    table.nora.does("set-date", month=1, year=305)
    now = {"month": 305 * 12, "resource": "law"}
    assert "must roll" in table.nora.is_refused("month-point", table.house, **now)


def test_undoing_a_month_puts_back_resources_projects_turns_and_the_date(table):
    mine = holding(table, "mine", months=30, months_done=4)
    table.nora.does("pass-time", span="day", days=3)
    settle(table, rolled(table, 3, 2, 2, 3, bought=1), first="law", first_by=1)
    table.nora.does("house-action-manage", table.house, first="wealth:power", first_points=6)
    end(table)
    assert moved(table) == {"influence": -5, "law": 1, "wealth": -6, "power": 3}
    ending = latest(table)
    undo(table)
    assert (moved(table), built(mine), Turn.objects.count()) == ({}, 4, 0)
    assert "Month 1, year 298 · day 4" in table.nora.reads("narrator")
    log = table.ada.reads("log")
    assert "Month 2, year 298 begins." in log
    assert "Undone: Month 2, year 298 begins." in log
    assert "no longer the latest" in table.nora.is_refused("undo-month", ending=ending)


def test_a_turn_begun_in_the_new_month_must_be_taken_back_first(table):
    take_point(table), end(table), take_point(table, "law")
    assert "House Test takes +1 Law" in table.nora.is_refused("undo-month", ending=latest(table))
    table.nora.does("month-take-back", table.house, month=FIRST + 1)
    undo(table)
    assert (moved(table), month(table)) == ({}, FIRST)


def test_a_refusal_to_undo_names_what_came_after_and_changes_nothing(table):
    take_point(table, "law"), end(table)
    table.nora.does("holding-resources", table.house, law=-26, reason="Anarchy")
    after = table.last_event
    assert after.text in table.nora.is_refused("undo-month", ending=latest(table))
    assert (month(table), Turn.objects.count(), table.last_event) == (FIRST + 1, 1, after)


def test_a_quiet_stretch_keeps_the_rules_and_counts_a_holding_once_it_is_finished(table):
    """Threes make 10, a Decline, until the Mine's +5 makes 15, a Growth."""
    mine = holding(table, "mine", months=5)
    take_point(table, "lands")
    with_old_tom(table)
    skip_months.pass_quietly(
        FIRST, 9, Policy(3, "power", "defense"), by=table.nora.seat, dice=always(3)
    )
    rolls = Turn.objects.exclude(roll=None).values_list("month", flat=True)
    assert [each - FIRST for each in rolls] == [2, 5, 8]
    assert moved(table) == {"lands": 1, "defense": -1, "power": 5 + 2}
    assert (built(mine), month(table)) == (5, FIRST + 9)
    assert "finishes Mine in Month 5, year 298" in table.ada.reads("log")


def test_twenty_quiet_years_take_three_lines_of_the_log_and_are_undone_whole(table):
    castle = holding(table, "castle", months=130)
    with_old_tom(table)
    before = Event.objects.count()
    quietly(table, 240, every=1, gains="chance", losses="need")
    assert (Event.objects.count() - before, built(castle), month(table)) == (3, 130, FIRST + 240)
    undo(table)
    assert (moved(table), built(castle), month(table), Turn.objects.count()) == ({}, 0, FIRST, 0)
    policy = {"years": 20, "months": 1, "every": 1, "gains": "law", "losses": "law"}
    assert "20 years" in table.nora.is_refused("month-quiet", month=FIRST, **policy)


@pytest.mark.slow
def test_through_ten_random_years_the_resources_equal_their_logged_changes(table):
    luck, nora, house = random.Random(298), table.nora.seat, with_old_tom(table)
    for slug in ("godswood", "marketplace", "granary", "sharecropper-farms", "banner"):
        holding(table, slug)
    port = holding(table, "port", months=50)
    logged, read, openings, done = Counter(), 0, [], Counter()

    def die(sides):
        return luck.randint(1, sides)

    def check():
        nonlocal read
        for event in house.events.filter(number__gt=read).reverse():
            for change in (each for each in event.changes if each["key"] in RESOURCES):
                assert change["before"] == logged[change["key"]]
                logged[change["key"]] = change["after"]
            read = event.number
        assert scores(table) == {slug: logged[slug] for slug in RESOURCES}

    def play(now):
        resource = luck.choice(RESOURCES)
        if luck.random() < 0.5 and fortunes.rolled_before(house, now) != [False, False]:
            fortunes.take_point(house, resource, now, by=nora)
        else:
            bought = int(scores(table)["influence"] > 20 and luck.random() < 0.3)
            roll = house_fortunes.roll(house, bought, now, by=nora, dice=die)
            fortunes.settle(house, roll.pk, {resource: roll.payload.offer}, by=nora)
        if luck.random() < 0.4 and scores(table)["wealth"] >= 2:
            offers = ManageResources(offers=[("wealth", luck.choice(RESOURCES[:-1]), 2)])
            actions.act(house, offers, by=nora, dice=die)
            done["action"] += 1
        calendar.end_month(now, by=nora)

    while (now := month(table)) < FIRST + 120:
        move = luck.choices(["play", "undo", "quiet"], [8, 1.5 * bool(openings), 1])[0]
        done[move] += 1
        if move == "undo":
            calendar.undo_month(calendar.latest_ending(table.campaign), by=nora)
            assert (month(table), scores(table)) == openings.pop()
        else:
            openings.append((now, scores(table)))
        if move == "quiet":
            policy = Policy(luck.randint(1, 3), "chance", "chance")
            skip_months.pass_quietly(now, luck.randint(1, 9), policy, by=nora, dice=die)
        elif move == "play":
            play(now)
        check()
        assert built(port) == min(month(table) - FIRST, 50)
    assert min(done[each] for each in ("play", "undo", "quiet", "action")) >= 3
    assert "---" not in "".join("R" if each.roll_id else "-" for each in house.turns.all())
