"""A war's battles: the losses, and the survivors' rolls."""

from uuid import uuid4

import pytest

from campaigns.services import cast
from houses.services import battles
from tests.factories import HouseFactory
from tests.houses.action_helpers import infantry, proposal, scores, stewarded
from tests.table import RESOURCES, rolling


@pytest.fixture
def house_at_war(table):
    table.nora.does("house-action-war", table.house, foe="House Vane")
    return table.house


def came_out(unit, battle_outcome, times=""):
    return {f"unit-{unit.pk}": battle_outcome, f"times-unit-{unit.pk}": times}


def host(house):
    return {
        each.name: (each.unit.training.slug, each.invested["power"])
        for each in house.holdings.all()
    }


def test_a_battle_takes_its_losses_and_each_unit_that_fought_rolls(table, house_at_war):
    van, centre, rear, reserve = (
        infantry(house_at_war, n) for n in ("Van", "Centre", "Rear", "Reserve")
    )
    before = host(house_at_war)
    fought = came_out(van, "undamaged") | came_out(centre, "disorganized", 2)
    fought |= came_out(rear, "routed") | came_out(reserve, "")
    with rolling(6, 4, 3):
        table.nora.does("house-action-battle", house_at_war, seen=0, power=1, wealth=99, **fought)
    assert host(house_at_war) == {
        "Van": ("elite", 7),
        "Centre": ("green", 7),
        "Reserve": ("trained", 7),
    }
    assert scores(house_at_war, "power", "wealth") == (22, 0)
    battle = table.last_event
    assert [each["total"] for each in battle.details["rolls"]] == [6, 3, 3]
    assert "Survivors of Rear (routed)" in table.ben.reads("house-month", house_at_war)

    table.nora.does("month-take-back", house_at_war, month=table.campaign.month)
    assert host(house_at_war) == before
    assert scores(house_at_war, "power", "wealth") == (30, 25)
    assert "Wage war" in table.nora.reads("house-month", house_at_war)


def test_a_war_may_have_several_battles_but_an_old_page_records_none(table, house_at_war):
    table.nora.does("house-action-battle", house_at_war, seen=0, lands=2)
    assert "just recorded a battle" in table.nora.is_refused(
        "house-action-battle", house_at_war, seen=0, lands=2
    )
    table.nora.does("house-action-battle", house_at_war, seen=1, lands=3)
    assert scores(house_at_war, "lands") == (35,)


def test_a_battle_that_makes_no_sense_is_refused(table, house_at_war):
    unit, gone = infantry(house_at_war, "Van"), infantry(house_at_war, "Rear")
    table.nora.does("holding-give-up", house_at_war, gone, reason="Disbanded.")
    for given, why in [
        ({}, "Enter a unit's result"),
        ({"lands": -2}, "Lands:"),
        (came_out(unit, "", 2), "Van was disorganized"),
        (came_out(gone, "routed"), "no longer has one of those units"),
    ]:
        assert why in table.nora.is_refused("house-action-battle", house_at_war, seen=0, **given)


def test_there_is_no_battle_until_a_proposed_war_is_confirmed(table):
    assert table.house
    house = stewarded(table, table.character())
    table.ada.does("house-action-war", house, foe="House Vane")
    assert "not waging war" in table.nora.is_refused("house-action-battle", house, seen=0, law=1)
    table.nora.does("house-action-confirm", house, proposal(house))
    assert "Record a battle" in table.nora.reads("house-month", house)
    assert "Record a battle" not in table.ada.reads("house-month", house)


def enemy(table, visibility):
    return HouseFactory(
        name="House Vane", resources=RESOURCES, visibility=visibility, by=table.nora.seat
    )


def test_a_player_picks_the_enemy_only_from_the_houses_that_they_know(table):
    house, foe = stewarded(table, table.character()), enemy(table, "hidden")
    assert "House Vane" not in table.ada.reads("house-month", house)
    for key in (foe.pk, house.pk, uuid4()):
        assert "other houses in play" in table.ada.is_refused(
            "house-action-war", house, foe_house=key
        )
    assert "Choose a house" in table.ada.is_refused("house-action-war", house)
    cast.reveal(foe, by=table.nora.seat)
    assert "House Vane" in table.ada.reads("house-month", house)
    table.ada.does("house-action-war", house, foe_house=foe.pk)
    table.nora.does("house-action-confirm", house, proposal(house))
    assert battles.foe_of(battles.war_of(house, table.campaign.month)) == foe


def test_war_on_a_hidden_house_reveals_it_as_the_form_says(table):
    foe = enemy(table, "hidden")
    assert "the war reveals its name" in table.nora.reads("house-month", table.house)
    table.nora.does("house-action-war", table.house, foe_house=foe.pk)
    assert scores(foe, "visibility") == ("known",)
    table.nora.does("month-take-back", table.house, month=table.campaign.month)
    assert scores(foe, "visibility") == ("hidden",)


def test_a_battle_fought_elsewhere_is_recorded_for_both_sides(table):
    house, foe = table.house, enemy(table, "known")
    van, pikes = infantry(house, "Van"), infantry(foe, "Pikes")
    table.nora.does("house-action-war", house, foe_house=foe.pk)
    given = came_out(van, "damaged") | came_out(pikes, "routed") | {"wealth": 1, "foe-lands": 3}
    with rolling(6, 1):
        table.nora.does("house-action-battle", house, seen=0, **given)
    assert (host(house), host(foe)) == ({"Van": ("veteran", 7)}, {})
    assert scores(house, "wealth", "lands") + scores(foe, "power", "lands") == (24, 40, 23, 37)
    assert "Survivors of Pikes" in table.nora.reads("house-month", house)
    assert "Pikes" not in table.ada.reads("house-month", house)
    table.nora.does("house-action-battle", house, seen=1, law=1)
    table.nora.does("month-take-back", house, month=table.campaign.month)
    assert (host(foe), scores(foe, "power", "lands")) == ({"Pikes": ("trained", 7)}, (30, 40))


def test_an_enemy_with_no_house_has_nothing_to_lose(table, house_at_war):
    lost = {"seen": 0, "foe-lands": 3}
    assert "nothing to lose" in table.nora.is_refused("house-action-battle", house_at_war, **lost)
