"""Setting a battle up, and beginning it."""

import pytest

from battles.grid import by_hand
from battles.models import Battle, BattleUnit, Host, Leader, Step
from campaigns.models import Event
from characters.models import Character
from houses.models import HouseUnit
from tests.battles import wars
from tests.houses.action_helpers import infantry
from tests.houses.holding_helpers import stored
from tests.scenes.scene_helpers import duel
from tests.table import hidden, text


@pytest.fixture
def battle(table):
    return wars.between_houses(table)


def banner(house, name, disposition):
    return stored(house, "banner", name=name, disposition=disposition, invested={"power": 5})


def test_two_houses_bring_their_units_and_begin_in_one_more_tap(table, battle):
    blue, red = battle.hosts.all()
    assert (wars.names(blue), wars.names(red)) == (["Van", "Rear"], ["Pikes", "Bills", "Spears"])
    assert (battle.name, battle.land_of) == ("House Test against House Vane", red.house)
    assert "2 units (14 Power) against 3 units (21 Power)" in table.nora.reads("battle", battle)
    assert table.ada.get("battle", battle).status_code == 404
    assert "against" not in table.ada.reads("battles") + table.ada.reads("log")

    wars.begun(table, battle)
    assert battle.step == Step.INITIATIVE
    assert blue.leaders.get().character.player == table.ada.seat
    generated = red.leaders.get(is_commander=True).character
    assert (generated.house, generated.is_known) == (red.house, False)
    assert not BattleUnit.objects.filter(x=None).exists()
    assert "House Test against House Vane" in table.ada.reads("battles")
    assert generated.name not in table.ada.reads("battle", battle)
    assert "End the battle" in table.nora.reads("battle", battle)
    assert "already begun" in table.nora.is_refused("battle-begin", battle)
    assert "already begun" in table.nora.is_refused("battle-delete", battle)


def test_a_host_with_no_house_is_generated_to_match(table):
    for name in ("Van", "Rear", "Left", "Right"):
        infantry(table.house, name)
    battle = wars.set_up(table, red_name="the hill clans")
    red = battle.hosts.last()
    assert wars.names(red) == ["Red Infantry", "Red Archers", "Red Infantry 2", "Red Cavalry"]
    assert "4 units (28 Power) against 4 units (28 Power)" in table.nora.reads("battle", battle)


def test_a_battle_that_makes_no_sense_is_refused(table):
    house = table.house.pk
    assert "cannot fight itself" in table.nora.is_refused("battle-create", blue=house, red=house)
    assert "different names" in table.nora.is_refused("battle-create", blue_name="A", red_name="a")
    battle = wars.set_up(table)
    assert "House Test has no units" in table.nora.reads("battle", battle)
    assert "House Test has no units" in table.nora.is_refused("battle-begin", battle)


def test_a_house_with_no_units_gets_a_matching_host_in_one_tap(table):
    infantry(table.house, "Van")  # Trained 3, and Infantry 4.
    battle = wars.set_up(table, wars.rival(table))
    page = table.nora.get("battle", battle)
    assert "Generate up to 7 Power of soldiers for House Vane" in text(page)
    offered = {name: hidden(page, name) for name in ("kind", "power")}
    table.nora.does("host-generate", battle.hosts.last(), **offered)
    assert "Power of soldiers" not in table.nora.reads("battle", battle)
    assert wars.begun(table, battle).is_under_way


def test_only_one_battle_is_fought_at_a_time(table, battle):
    other = wars.set_up(table)
    wars.begun(table, battle)
    assert "Only one battle" in table.nora.is_refused("battle-begin", other)


def test_an_old_page_does_not_begin_a_battle_that_has_changed(table, battle):
    table.nora.does("host-generate", battle.hosts.last(), power=7, kind="soldiers")
    assert "just been changed" in table.nora.is_refused("battle-begin", battle, edits=0)
    table.nora.does("battle-begin", battle, edits=1)


def test_units_begin_as_their_house_has_them_that_day(table, battle):
    van, rear = table.house.holdings.all()
    HouseUnit.objects.filter(holding=van).update(is_upgraded=True)
    table.nora.does("holding-give-up", table.house, rear, reason="Disbanded.")
    assert "Remove Rear" in table.nora.is_refused("battle-begin", battle)
    table.nora.does("host-remove-units", battle.hosts.first(), units=wars.unit(battle, "Rear").pk)
    wars.begun(table, battle)
    assert wars.unit(battle, "Van").is_upgraded


def test_units_are_added_by_training_and_type_and_can_be_changed(table, battle):
    blue = battle.hosts.first()
    table.nora.does("host-add-units", blue, training="veteran", type="archers", count=2)
    assert wars.names(blue)[2:] == ["Test Archers", "Test Archers 2"]
    bows = wars.unit(battle, "Test Archers")
    assert bows.ranks == {"marksmanship": 4, "agility": 4, "awareness": 3}  # 100 XP, at 20 a rank.
    assert "costs 20 XP" in table.nora.is_refused("host-edit-unit", bows, name="B", marksmanship=8)
    assert "can raise only" in table.nora.is_refused("host-edit-unit", bows, name="B", fighting=3)
    table.nora.does("host-edit-unit", bows, name="Longbows", marksmanship=7, agility=2)
    assert wars.unit(battle, "Longbows").ranks == {"marksmanship": 7}
    many = {"training": "green", "type": "infantry", "count": 27}
    assert "has room for 26" in table.nora.is_refused("host-add-units", blue, **many)


def test_an_ally_lends_units_but_no_house_fights_on_both_sides(table, battle):
    blue, red = battle.hosts.all()
    ally = wars.rival(table, "House Tarn")
    first, second, theirs = (
        infantry(ally, "Axes"),
        infantry(ally, "Hammers"),
        infantry(red.house, "Late"),
    )
    table.nora.does("host-add-held", blue, units=[first.pk])
    assert wars.unit(battle, "Axes").house == ally
    for host, holding in ((blue, first), (red, second), (blue, theirs)):
        assert "cannot join" in table.nora.is_refused("host-add-held", host, units=[holding.pk])


def test_a_banner_house_sends_less_the_colder_it_is_and_only_once(table, battle):
    blue = battle.hosts.first()
    warm, cold = (
        banner(table.house, "House Reed", "friendly"),
        banner(table.house, "House Cole", "unfriendly"),
    )
    assert "Friendly: sends units worth up to 16 Power" in table.nora.reads("battle", battle)
    table.nora.does("host-call-banner", blue, banner=warm.pk)
    assert wars.names(blue)[2:] == ["Reed Infantry", "Reed Archers"]
    assert "already answered" in table.nora.is_refused("host-call-banner", blue, banner=warm.pk)
    assert "sends nobody" in table.nora.is_refused("host-call-banner", blue, banner=cold.pk)


def test_a_banner_that_is_a_house_of_the_campaign_sends_its_own_units(table, battle):
    blue, sworn = battle.hosts.first(), wars.rival(table, "House Reed")
    for name in ("Frogs", "Newts", "Eels"):
        infantry(sworn, name)
    table.nora.does("host-call-banner", blue, banner=banner(table.house, "Reed", "friendly").pk)
    assert wars.names(blue)[2:] == ["Frogs", "Newts"]  # 14 Power of the 16.
    rebel = banner(table.house, "House Vane", "friendly")
    assert "is the enemy" in table.nora.is_refused("host-call-banner", blue, banner=rebel.pk)


def test_a_host_has_one_sub_commander_for_every_two_whole_units(table, battle):
    blue, red = battle.hosts.all()
    bens = table.character(player=table.ben)
    table.nora.does("host-sub-commander", red, character=bens.pk)
    assert "can have 1 sub-commander" in table.nora.is_refused("host-sub-commander", red)
    assert "already leads" in table.nora.is_refused("host-commander", blue, character=bens.pk)
    table.nora.does("host-remove-units", red, units=[each.pk for each in red.units.all()[:2]])
    assert "can have 0 sub-commanders" in table.nora.is_refused("battle-begin", battle)
    table.nora.does("host-commander", red, character=bens.pk)
    assert [(each.character, each.is_commander) for each in red.leaders.all()] == [(bens, True)]


def test_beginning_reveals_a_hidden_house_and_undoing_it_takes_all_back(table):
    battle = wars.between_houses(table, "hidden")
    assert "reveals the name and arms of House Vane" in table.nora.reads("battle", battle)
    wars.begun(table, battle)
    assert battle.hosts.last().house.visibility == "known"
    wars.undo(table, battle.start)
    battle.refresh_from_db()
    assert (battle.step, battle.start) == (Step.SETUP, None)
    assert battle.hosts.last().house.visibility == "hidden"
    assert Character.objects.filter(state="approved").count() == Leader.objects.count() == 1


def test_undoing_part_of_the_setup_takes_the_start_with_it(table, battle):
    table.nora.does("host-remove-units", battle.hosts.last(), units=wars.unit(battle, "Bills").pk)
    removal = table.last_event
    wars.begun(table, battle)
    assert "Later actions depend" in table.nora.is_refused("undo-event", removal, reason="A slip.")


def test_the_numbers_and_names_of_units_leave_no_gap_for_a_hidden_one(table, battle):
    red, scouts = battle.hosts.last(), {"training": "green", "type": "scouts"}
    table.nora.does("host-add-units", red, hidden="on", **scouts)
    table.nora.does("host-add-units", red, **scouts)
    wars.begun(table, battle)
    assert list(red.units.values_list("number", "name", "is_hidden"))[3:] == [
        (4, "Vane Scouts", False),
        (5, "Vane Scouts 2", True),
    ]


def test_a_reinforcements_name_leaves_no_gap_for_units_that_were_never_seen(table, battle, book):
    red, scouts = wars.begun(table, battle).hosts.last(), {"training": "green", "type": "scouts"}
    table.nora.does("host-add-units", red, **scouts)
    by_hand.hide(wars.unit(battle, "Vane Scouts"), True, book, by=table.nora.seat)
    for more in ({"hidden": "on"}, {"hidden": "on"}, {}):
        table.nora.does("host-add-units", red, **scouts, **more)
    assert table.last_event.text.endswith("1 unit: Vane Scouts 2.")
    assert list(red.units.values_list("name", "is_hidden"))[3:] == [
        ("Vane Scouts", True),
        ("Vane Scouts 4", True),
        ("Vane Scouts 3", True),
        ("Vane Scouts 2", False),
    ]
    assert "Scouts 4" not in table.ada.reads("log")


def test_reinforcements_take_the_field_and_hidden_ones_are_not_told_of(table, battle):
    red = wars.begun(table, battle).hosts.last()
    table.nora.does("host-add-units", red, training="green", type="raiders", name="Reavers")
    arrival = table.last_event
    table.nora.does(
        "host-add-units", red, training="green", type="scouts", name="Owls", hidden="on"
    )
    table.nora.does("host-sub-commander", red)
    assert wars.unit(battle, "Reavers").x is not None
    assert "Owls (hidden)" in table.nora.reads("battle-reinforcements", battle)
    seen = " ".join(Event.objects.seen_by(table.ada.seat).values_list("text", flat=True))
    assert "Reavers" in seen
    assert "Owls" not in seen
    assert red.leaders.last().character.name not in seen
    wars.undo(table, arrival)
    assert "Reavers" not in wars.names(red)


def test_renaming_a_host_renames_a_battle_that_is_named_after_it(table, battle):
    given = {
        "name": battle.name,
        "blue_name": "House Test",
        "red_name": "The Rebels",
        "land_of": "",
    }
    table.nora.does("battle-details", battle, **given)
    battle.refresh_from_db()
    assert (battle.name, battle.land_of) == ("House Test against The Rebels", None)


def test_a_deleted_battle_leaves_nothing_and_can_be_brought_back(table, battle):
    table.nora.does("battle-delete", battle)
    assert [each.objects.count() for each in (Battle, Host, BattleUnit)] == [0, 0, 0]
    wars.undo(table, table.last_event)
    assert wars.names(wars.begun(table, battle).hosts.first()) == ["Van", "Rear"]


def test_the_setup_makes_no_more_queries_for_more_units(table, battle):
    banner(table.house, "House Reed", "friendly")
    few = table.nora.queries("battle", battle)
    for host in battle.hosts.all():
        table.nora.does("host-generate", host, power=60, kind="soldiers")
        infantry(host.house, "Reserve")
    assert table.nora.queries("battle", battle) <= few


def test_a_banner_house_of_the_campaign_sends_no_ships_and_no_troops_that_it_lacks(table, battle):
    blue, sworn = battle.hosts.first(), wars.rival(table, "House Reed")
    call = {"banner": banner(table.house, "Reed", "friendly").pk}
    assert "no unit to send" in table.nora.is_refused("host-call-banner", blue, **call)
    stored(
        sworn, "unit", name="Skiffs", training="green", types=["warships"], invested={"power": 8}
    )
    infantry(sworn, "Frogs")
    table.nora.does("host-call-banner", blue, **call)
    assert wars.names(blue)[2:] == ["Frogs"]


def test_a_name_of_the_narrators_own_leaves_no_gap_for_a_hidden_unit(table, battle):
    red, riders = battle.hosts.last(), {"training": "green", "type": "scouts", "name": "Outriders"}
    table.nora.does("host-add-units", red, hidden="on", **riders)
    table.nora.does("host-add-units", red, **riders)
    wars.begun(table, battle)
    assert red.units.get(is_hidden=True).name == "Outriders 2"
    assert not wars.unit(battle, "Outriders").is_hidden


def test_lost_units_do_not_count_toward_a_new_sub_commander(table, battle):
    red = wars.begun(table, battle).hosts.last()
    red.units.filter(name="Pikes").update(state="destroyed")
    red.units.filter(name="Bills").update(has_left=True)
    assert "can have 0 sub-commanders" in table.nora.is_refused("host-sub-commander", red)


def test_undoing_a_step_of_the_setup_is_no_part_of_a_fight(table, battle):
    table.nora.does("host-remove-units", battle.hosts.last(), units=wars.unit(battle, "Bills").pk)
    removal = table.last_event
    duel(table)
    wars.undo(table, removal)
    assert table.last_event.scene_id == removal.scene_id
