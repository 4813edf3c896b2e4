"""Undoing a house's turns and holdings, with what depends on them and nothing else."""

import html
import re

import pytest
from django.db import IntegrityError, transaction

from campaigns.models import Event
from campaigns.undo.plans import UndoPlan
from campaigns.undo.services import undo
from houses.models import House, HouseHolding, HouseUnit, Investment, Turn, TurnAction
from tests.characters.households import listed
from tests.houses import months
from tests.houses.action_helpers import stewarded
from tests.houses.holding_helpers import added, estate, granted
from tests.houses.in_play_helpers import enter_house
from tests.houses.months import FIRST, end, latest, month, moved, quietly, take_point, with_old_tom
from tests.table import RESOURCES

CAVALRY = {"training": "green", "type": "cavalry"}


def undo_with_dependants(table, url_name, *args, **form):
    """Is refused, follows the refusal's link, and agrees to its list. Returns the refusal."""
    before = table.last_event
    refused = table.nora.post(url_name, *args, **form).content.decode()
    assert table.last_event == before
    link = html.unescape(re.search(r'href="([^"]*)#undo"', refused)[1])
    event = Event.objects.get(pk=re.findall(r"[0-9a-f-]{36}", link.partition("?")[0])[-1])
    also = re.findall(r"also=([0-9a-f-]{36})", link)
    undo(event, also=also, seen=[UndoPlan.of(event, also).version], by=table.nora.seat)
    return html.unescape(refused)


def host_tournament(table):
    table.nora.does("house-action-tournament", table.house, size="local", events="joust")
    return table.house.actions.last().event


def test_undoing_a_stretch_keeps_the_point_and_the_tournament_before_it(table):
    take_point(table)
    tournament, before = host_tournament(table), moved(table)
    with_old_tom(table)
    quietly(table, 6)
    months.undo(table)
    assert (moved(table), month(table)) == (before, FIRST)
    assert (Turn.objects.count(), TurnAction.objects.get().event) == (1, tournament)


@pytest.mark.parametrize("is_month_over", [True, False], ids=["month", "turn"])
def test_an_upgrade_is_named_and_undone_with_the_cavalry_that_it_was_for(table, is_month_over):
    take_point(table)
    unit = added(table.nora, table.house, "unit", **CAVALRY)
    if is_month_over:
        end(table)
    table.nora.does("holding-equip", table.house, unit, reason="Barding.")
    assert moved(table) == {"power": 1, "wealth": -1}
    if is_month_over:
        refusal = undo_with_dependants(table, "undo-month", ending=latest(table))
    else:
        refusal = undo_with_dependants(table, "month-take-back", table.house, month=FIRST)
    assert "upgrades the equipment of Green Cavalry" in refusal
    assert (moved(table), month(table)) == ({}, FIRST)
    assert not any(each.objects.exists() for each in (HouseHolding, HouseUnit, Investment))


def test_a_tower_on_converted_defense_is_named_and_undone_with_the_month(table):
    """A Small Castle takes 30 of the 35, and a Tower needs 10."""
    house = table.house
    House.objects.filter(pk=house.pk).update(defense=35)
    granted(table, "small-castle"), take_point(table)
    table.nora.does("house-action-manage", house, first="wealth:defense", first_points=10)
    end(table), granted(table, "tower")
    assert "is granted Tower" in undo_with_dependants(table, "undo-month", ending=latest(table))
    assert ([str(each) for each in house.holdings.all()], estate(house).free("defense")) == (
        ["Small Castle"],
        5,
    )


def test_an_unfinished_tower_that_was_transferred_is_undone_in_either_order(table):
    rival = enter_house("House Rival", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    before = estate(table.house), estate(rival)
    for is_transfer_first in (True, False):
        take_point(table)
        tower = added(table.nora, table.house, "tower")
        table.nora.does("holding-transfer", table.house, tower, to=rival.pk, reason="Ceded.")
        transfer = table.last_event
        end(table)
        assert rival.holdings.get().months_done == 1
        if is_transfer_first:
            undo(transfer, seen=[UndoPlan.of(transfer).version], by=table.nora.seat)
            assert (table.house.holdings.get(), month(table)) == (tower, FIRST)
            table.nora.does("month-take-back", table.house, month=FIRST)
        else:
            assert "Tower" in undo_with_dependants(table, "undo-month", ending=latest(table))
        assert (estate(table.house), estate(rival), month(table)) == (*before, FIRST)


def test_a_transfer_is_undone_on_both_sides_at_once(table):
    rival = enter_house("House Rival", "north", RESOURCES, by=table.nora.seat)
    unit = granted(table, "unit", **CAVALRY)
    table.nora.does("holding-drill", table.house, unit, set="fighting=3")
    before = estate(table.house), estate(rival)
    table.nora.does("holding-transfer", table.house, unit, to=rival.pk, reason="Ceded.")
    assert estate(rival).holdings[0].unit == before[0].holdings[0].unit
    undo(table.last_event, by=table.nora.seat)
    assert (estate(table.house), estate(rival)) == before


def test_an_old_point_action_or_change_is_undone_without_the_rest_or_the_months_since(table):
    take_point(table)
    point, tournament = table.last_event, host_tournament(table)
    table.nora.does("holding-resources", table.house, law=2, reason="Peace.")
    peace = table.last_event
    end(table), take_point(table, "lands"), end(table)
    for each in (point, peace, tournament):
        undo(each, by=table.nora.seat)
    assert (moved(table), month(table)) == ({"lands": 1}, FIRST + 2)


def test_the_undo_button_names_a_fortune_only_once_there_is_one(table):
    assert "5 Wealth + 1 for each event" in table.nora.reads("house-month", table.house)
    host_tournament(table)
    assert "Undo the action" in table.nora.reads("house-month", table.house)
    take_point(table)
    assert "Undo Fortune and action" in table.nora.reads("house-month", table.house)


def test_the_undo_button_names_no_action_until_there_is_one(table):
    take_point(table)
    assert "Undo the Fortune" in table.nora.reads("house-month", table.house)


def test_a_turn_is_taken_back_without_the_date_that_was_set_during_it(table):
    take_point(table), host_tournament(table)
    table.nora.does("set-date", month=1, year=300)
    assert len(UndoPlan.of(table.last_event).others) == 3  # With the tourney's announcement.
    table.nora.does("month-take-back", table.house, month=300 * 12)
    assert (moved(table), month(table), Turn.objects.count()) == ({}, 300 * 12, 0)


def test_a_proposal_goes_with_the_ending_that_began_its_month(table):
    house = stewarded(table, table.character())
    take_point(table), end(table)
    table.ada.does("house-action-custom", house, deed="A feast")
    assert "A feast" in undo_with_dependants(table, "undo-month", ending=latest(table))
    assert not house.requests.exists()


def test_an_heir_has_their_holding_again_when_its_loss_is_undone(table):
    holding = granted(table, "first-heir")
    heir = listed(table.house, "Jory", "heir", holding=holding)
    table.nora.does("holding-destroy", table.house, holding, reason="Disgraced.")
    assert table.house.positions.get().holding is None
    undo(table.last_event, by=table.nora.seat)
    assert table.house.holdings.get().heir == heir


@pytest.mark.parametrize(("resource", "points"), [("glory", 1), ("wealth", -1), ("power", 1)])
def test_the_database_refuses_an_investment_that_makes_no_sense(table, resource, points):
    unit = granted(table, "unit", **CAVALRY)
    with pytest.raises(IntegrityError), transaction.atomic():
        unit.investments.create(resource=resource, points=points)
