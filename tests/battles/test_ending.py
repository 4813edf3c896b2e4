"""The end of a battle: its survivors, and its result."""

import re

import pytest

from battles.models import BattleUnit, Combatant, Step
from campaigns.models import Event
from characters.models import Character
from rules.models import slug_of
from tests.battles import wars
from tests.houses.action_helpers import scores
from tests.table import hidden, rolling

ENDED_AS = {
    "Van": ("undamaged", 0),
    "Rear": ("disorganized", 2),
    "Pikes": ("destroyed", 1),
    "Bills": ("destroyed", 0),
    "Spears": ("routed", 1),
}
# Van gains two steps, and Rear's 4 less 1 costs it one. Pikes are gone, and Bills are intact.
# Spears lose two steps, which takes them below Green.
DICE = (6, 4, 1, 6, 3)


@pytest.fixture
def battle(table):
    battle = wars.begun(table, wars.between_houses(table))
    for name, (state, times) in ENDED_AS.items():
        BattleUnit.objects.filter(name=name).update(state=state, times_disorganized=times)
    return battle


def stop(table, battle, winner="blue"):
    with rolling(*DICE):
        table.nora.does("battle-stop", battle, winner=winner)
    battle.refresh_from_db()


def as_suggested(table, battle):
    """The result's form, as the page fills it in."""
    page = table.nora.get("battle", battle)
    numbers = re.findall(r'type="number" name="([^"]+)" value="(\d*)"', page.content.decode())
    return dict(numbers) | {"version": hidden(page, "version")}


def trainings(house):
    return {each.name: slug_of(each.unit.training_id) for each in house.holdings.all()}


def glory(table):
    return {each.player_id: each.glory for each in Character.objects.exclude(player=None)}


def test_the_result_reaches_both_houses_and_the_commander_after_a_preview(table, battle):
    ours, foe = (each.house for each in battle.hosts.all())
    stop(table, battle)
    assert trainings(ours) == {"Van": "trained", "Rear": "trained"}
    preview = table.nora.reads("battle", battle)
    for line in ("Van Trained → Elite", "Influence 45 → 46", "Wealth 25 → 26", "Power 30 → 16"):
        assert line in preview
    assert "Glory 0 → 3" in preview  # Two units against three.
    assert "deciding the spoils" in table.ada.reads("battle", battle)

    table.nora.does(
        "battle-result", battle, story="The ford ran red.", **as_suggested(table, battle)
    )
    assert trainings(ours) == {"Van": "elite", "Rear": "green"}
    assert trainings(foe) == {"Bills": "trained"}
    assert scores(ours, "power", "influence", "wealth") == (30, 46, 26)
    assert scores(foe, "power", "influence", "wealth") == (16, 45, 25)
    assert glory(table) == {table.ada.seat.pk: 3}
    assert "House Test wins. The ford ran red." in table.ben.reads("house", ours)
    assert "House Vane loses." in table.nora.reads("house", foe)
    assert "Won by House Test" in table.ben.reads("battles")
    assert "already recorded" in table.nora.is_refused("battle-result", battle, version="x")


def test_the_whole_result_is_undone_and_then_the_ending(table, battle):
    ours, foe = (each.house for each in battle.hosts.all())
    stop(table, battle)
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    battle.refresh_from_db()
    wars.undo(table, battle.end)
    battle.refresh_from_db()
    assert battle.step == Step.SURVIVORS
    assert {*trainings(ours).values(), *trainings(foe).values()} == {"trained"}
    assert scores(ours, "influence", "wealth") + scores(foe, "power") == (45, 25, 30)
    assert (len(trainings(foe)), glory(table)) == (3, {table.ada.seat.pk: 0})
    wars.undo(table, battle.stop)
    battle.refresh_from_db()
    assert (battle.step, battle.winner) == (Step.INITIATIVE, None)
    assert not BattleUnit.objects.exclude(survivors_die=None).exists()


def test_the_narrator_changes_the_spoils_and_the_preview_follows(table, battle):
    ours, foe = (each.house for each in battle.hosts.all())
    bens = table.character(player=table.ben)
    Combatant.objects.create(host=battle.hosts.first(), character=bens, was_attached=True)
    stop(table, battle)
    given = as_suggested(table, battle)
    assert given[f"glory-{bens.pk}"] == "1"
    given |= {f"{ours.pk}-lands": 5, f"{foe.pk}-lands": -99, f"glory-{bens.pk}": 4}
    preview = table.nora.reads("battle-result-foreseen", battle, **given)
    assert all(each in preview for each in ("Lands 40 → 45", "Lands 40 → 0", "Glory 0 → 4"))
    table.nora.does("battle-result", battle, **given)
    assert scores(ours, "lands") + scores(foe, "lands") == (45, 0)
    assert glory(table)[table.ben.seat.pk] == 4


def test_another_winner_keeps_the_dice_and_an_old_preview_is_refused(table, battle):
    stop(table, battle)
    old = as_suggested(table, battle)
    with rolling():
        table.nora.does("battle-winner", battle, winner="neither")
    assert "has changed" in table.nora.is_refused("battle-result", battle, **old)
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    assert scores(table.house, "influence") == (45,)
    assert glory(table) == {table.ada.seat.pk: 0}
    assert trainings(table.house)["Van"] == "elite"


def test_players_learn_nothing_of_a_known_houses_training_or_of_a_hidden_unit(table, battle):
    BattleUnit.objects.filter(name="Rear").update(is_hidden=True)
    stop(table, battle)
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    page = table.ada.reads("battle", battle)
    assert "Trained → Elite" in page
    assert "Spears Routed" in page
    assert not any(each in page for each in ("Rear", "Still Trained", "30 → 16"))
    seen = Event.objects.seen_by(table.ada.seat).filter(scene=battle.start)
    logged = repr(list(seen.values_list("text", "details", "changes")))
    assert "Survivors of Van" in logged
    assert not any(each in logged for each in ("Rear", "Pikes", "Bills"))
    assert trainings(table.house)["Rear"] == "green"


def test_a_unit_that_its_house_has_lost_since_is_passed_over(table, battle):
    stop(table, battle)
    van = table.house.holdings.get(name="Van")
    table.nora.does("holding-give-up", table.house, van, reason="Disbanded.")
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    assert trainings(table.house) == {"Rear": "green"}


def test_the_steps_come_in_order(table, battle):
    assert "End the fighting first" in table.nora.is_refused("battle-result", battle, version="x")
    assert "Who won" in table.nora.is_refused("battle-stop", battle)
    stop(table, battle)
    assert "fighting is over" in table.nora.is_refused("battle-stop", battle, winner="red")
    more = {"power": 7, "kind": "Soldiers"}
    assert "is over" in table.nora.is_refused("host-generate", battle.hosts.first(), **more)


def test_a_battle_of_a_war_is_on_its_month_page_and_goes_with_the_war(table):
    wars.between_houses(table)
    foe = wars.latest(table).hosts.last().house
    table.nora.does("house-action-war", table.house, foe_house=foe.pk)
    for _ in range(2):
        table.nora.does("battle-of-war", table.house, month=table.campaign.month)
    [battle] = table.campaign.battles.exclude(war=None)
    assert "Being set up" in table.nora.reads("house-month", table.house)
    assert "Being set up" not in table.ada.reads("house-month", table.house)
    wars.begun(table, battle)
    assert "Under way" in table.ada.reads("house-month", table.house)
    table.nora.does("battle-stop", battle, winner="red")
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    month = table.ada.reads("house-month", table.house)
    assert "House Test loses." in month
    assert "House Vane wins." not in month
    wars.undo(table, battle.war)
    assert table.campaign.battles.count() == 1
    assert scores(foe, "power", "influence") == (30, 45)
