"""The end of a battle: its survivors, and its result."""

import re

import pytest

from battles.models import BattleUnit, Combatant, Step
from campaigns.models import Event
from characters.models import Character
from houses.models import House, HouseUnit
from rules.models import slug_of
from scenes.services.setup import scene_setup
from tests.battles import wars
from tests.characters.horse_helpers import horse_for
from tests.houses.action_helpers import infantry, scores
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


def test_a_destroyed_unit_is_explained_and_keeps_that_word(table, battle):
    stop(table, battle)
    page = table.nora.reads("battle", battle)
    assert "Spears Routed Loses 2 steps of training, which takes it below Green." in page
    assert "Pikes Destroyed Too few gather again." in page
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    assert re.search(r"Pikes\S*( \(.*?\))? destroyed", table.nora.reads("battle", battle))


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
    assert "Van is passed over: its house no longer has it" in table.nora.reads("battle", battle)
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    assert trainings(table.house) == {"Rear": "green"}


def test_the_steps_come_in_order(table, battle):
    assert "End the fighting first" in table.nora.is_refused("battle-result", battle, version="x")
    assert "Who won" in table.nora.is_refused("battle-stop", battle)
    stop(table, battle)
    assert "fighting is over" in table.nora.is_refused("battle-stop", battle, winner="red")
    more = {"power": 7, "kind": "soldiers"}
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


def test_the_result_heals_riders_and_horses_but_nobody_who_is_in_a_scene(table, battle):
    knight, duelling = (
        Character.objects.get(player=table.ada.seat),
        table.character(player=table.ben),
    )
    Combatant.objects.create(host=battle.hosts.first(), character=duelling)
    horse, players = horse_for(knight, damage=4), Character.objects.exclude(player=None)
    stop(table, battle)
    scene_setup.begin(
        "fight", "", [duelling, battle.hosts.last().leaders.get().character], by=table.nora.seat
    )
    players.update(damage=5)

    def damage():
        horse.refresh_from_db()
        return players.get(pk=knight.pk).damage, horse.damage, players.get(pk=duelling.pk).damage

    assert table.nora.reads("battle", battle).count("Damage 5 → 0") == 1
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    assert damage() == (0, 0, 5)
    wars.undo(table, table.last_event)
    assert damage() == (5, 4, 5)
    assert table.last_event.scene_id == battle.start_id  # And not in the fight's entry.


def test_a_unit_is_not_handed_over_until_the_result_is_recorded(table, battle):
    van, given = (
        table.house.holdings.get(name="Van"),
        {"to": battle.hosts.last().house_id, "reason": "Spoils."},
    )
    stop(table, battle)
    assert "Van is in a battle" in table.nora.is_refused(
        "holding-transfer", table.house, van, **given
    )
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    table.nora.does("holding-transfer", table.house, van, **given)
    assert trainings(battle.hosts.last().house)["Van"] == "elite"


def test_the_preview_tells_of_a_new_training_and_of_a_house_out_of_play(table, battle):
    stop(table, battle)
    HouseUnit.objects.filter(holding__name="Rear").update(training_id="sifrp/trainings/elite")
    House.objects.filter(name="House Vane").update(state="archived")
    preview = table.nora.reads("battle", battle)
    assert "Rear is Elite by now" in preview
    assert "Pikes is passed over: its house is not in play" in preview


@pytest.mark.parametrize(
    ("visibility", "more", "secret"),
    [("open", {"hidden": "on"}, "House Tarn"), ("hidden", {}, "Survivors of Axes")],
)
def test_the_ending_gives_no_ally_away(table, battle, visibility, more, secret):
    axes = infantry(wars.rival(table, "House Tarn", visibility), "Axes", "veteran")
    table.nora.does("host-add-held", battle.hosts.first(), units=[axes.pk], **more)
    with rolling(6, 4, 3, 1, 6, 3):
        table.nora.does("battle-stop", battle, winner="blue")
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    for person, knows in ((table.nora, True), (table.ada, False)):
        seen = Event.objects.seen_by(person.seat).filter(scene=battle.start)
        assert (secret in repr(list(seen.values_list("text", "details")))) == knows
        assert ("Veteran" in person.reads("battle", battle)) == knows


def test_a_result_is_not_offered_for_undoing_during_a_later_battle(table, battle):
    stop(table, battle)
    table.nora.does("battle-result", battle, **as_suggested(table, battle))
    assert "Undo the result" in table.nora.reads("battle", battle)
    later = wars.begun(table, wars.set_up(table))
    page = table.nora.reads("battle", battle)
    assert f"Finish “{later}”" in page
    assert "Undo the result" not in page
    battle.refresh_from_db()
    assert f"Finish “{later}”" in table.nora.is_refused("undo-event", battle.end, reason="A slip.")


def test_the_narrators_month_page_follows_the_enemys_units(table):
    foe = wars.rival(table)
    table.nora.does("house-action-war", table.house, foe_house=foe.pk)
    for person, follows in ((table.nora, True), (table.ada, False)):
        page = person.get("house-month", table.house).content.decode()
        assert (f"log.battle {foe.pk}" in page) == follows
