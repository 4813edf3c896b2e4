"""Harm, recovery, states and Destiny. The knight has Endurance 3, Will 3 and armor 5."""

import pytest

from campaigns.problems import Refusal
from campaigns.services import calendar
from characters.models import Item
from characters.services.growth import advancement
from rules.services import house_rules
from tests.characters.growth_helpers import changes
from tests.characters.in_play_helpers import now, roll_options, veteran
from tests.characters.undo_helpers import undo
from tests.table import rolling, validation

RESTING = {"test": "deed:recover-injuries", "difficulty": 6}


def test_armor_and_then_an_injury_soften_a_hit(table):
    knight = veteran(table)
    table.ada.does("character-hit", knight, amount=12, less_armor="on", injuries=1)
    assert (now(knight).damage, now(knight).injuries) == (4, 1)
    assert table.last_event.text.endswith("stops 5 of it. Taking 1 injury stops 3 of the 7.")
    table.ada.does("character-roll", knight, test="will")
    assert table.last_event.details["roll"]["notation"] == "3D-1"


def test_the_log_shows_the_health_and_composure_that_are_left(table):
    knight = veteran(table)
    table.ada.does("character-hit", knight, amount=2)
    first = table.last_event
    assert changes(first) == [("Health", 9, 7)]
    table.ada.does("character-hit", knight, amount=3)
    undo(table, first)
    assert changes(table.last_event) == [("Health", 4, 6)]
    table.ada.does("character-influence", knight, amount=4)
    assert "Composure -4 9 → 5" in table.ada.reads("character-ledger", knight)
    calendar.end_scene(by=table.nora.seat)
    recovery = table.campaign.events.filter(subject=knight).first()
    assert changes(recovery) == [("Health", 6, 9), ("Composure", 5, 9)]


def test_defeat_and_death_are_announced(table):
    knight = veteran(table, wounds=2)
    table.ada.does("character-hit", knight, amount=9)
    assert "is defeated" in table.last_event.text
    table.ada.does("character-hit", knight, amount=9, wound="on")
    assert "is dead, with as many wounds" in table.last_event.text


def test_frustration_softens_influence_and_ends_with_the_scene(table):
    knight = veteran(table)
    table.ada.does("character-influence", knight, amount=7, frustration=1)
    assert (now(knight).influence, now(knight).frustration) == (4, 1)
    table.ada.does("character-hit", knight, amount=5, injuries=1)
    calendar.end_scene(by=table.nora.seat)
    after = now(knight)
    assert (after.influence, after.frustration, after.damage, after.injuries) == (0, 0, 0, 1)


def test_injuries_stop_at_endurance_and_are_not_the_players_to_wipe(table):
    knight = veteran(table, injuries=3)
    assert "Take a wound instead" in table.ada.is_refused(
        "character-track", knight, set="injuries=4"
    )
    assert "only by a recovery roll" in table.ada.is_refused(
        "character-track", knight, set="injuries=2"
    )
    table.nora.does("character-track", knight, set="injuries=2")
    assert now(knight).injuries == 2


def test_recovery_waits_a_day_each_time(table):
    knight = veteran(table)
    table.ada.does("character-track", knight, set="injuries=2")
    assert "wait 1 more day" in table.ada.is_refused("character-roll", knight, **RESTING)
    calendar.pass_days(1, by=table.nora.seat)
    with rolling(3, 3, 3):
        table.ada.does("character-roll", knight, **RESTING)
    assert now(knight).injuries == 1
    assert "too soon" in table.ada.is_refused("character-roll", knight, **RESTING)


def test_a_healers_failure_makes_nothing_worse(table):
    knight, healer = veteran(table, wounds=1), veteran(table, player=table.ben)
    with rolling(1, 1):
        table.ada.does("character-roll", knight, test="deed:recover-wounds", healer=healer.pk)
    assert (now(knight).wounds, table.last_event.details["roll"]["outcome"]) == (
        1,
        "Critical failure",
    )


def test_wealthy_pays_at_once_and_once_a_month(table):
    knight = veteran(table, "wealthy", coin=0)
    income = {"test": "deed:wealthy/0", "using": "status"}
    with rolling(2, 2, 2, 2):
        table.ada.does("character-roll", knight, **income)
    assert now(knight).coin == 20 * 11_760
    calendar.pass_days(1, by=table.nora.seat)
    assert "done this month" in table.ada.is_refused("character-roll", knight, **income)
    calendar.end_month(table.campaign.month, by=table.nora.seat)
    table.ada.does("character-roll", knight, **income)


def test_anointed_raises_the_sheets_numbers_once_a_day(table):
    knight = veteran(table, "anointed")
    table.ada.does("character-state", knight, set="anointed=true")
    assert "14Combat Defense" in table.ada.reads("character", knight)
    table.ada.does("character-state", knight, set="anointed=false")
    assert "used today" in table.ada.is_refused("character-state", knight, set="anointed=true")


def test_drink_comes_by_a_failed_roll_and_not_off_by_a_switch(table):
    knight = veteran(table, "bound-to-the-bottle")
    with rolling(3, 3, 3):
        table.ada.does("character-roll", knight, test="deed:bound-to-the-bottle/0")
    assert "only a roll or the Narrator" in table.ada.is_refused(
        "character-state", knight, set="drunk=false"
    )
    table.ada.does("character-roll", knight, test="will")
    assert table.last_event.details["roll"]["notation"] == "3D-2"


def test_burning_destiny_sheds_damage_and_injuries_but_not_wounds(table):
    knight = veteran(table, damage=5, injuries=2, wounds=1)
    table.ada.does("character-destiny-use", knight, use="rally")
    after = now(knight)
    assert (after.damage, after.injuries, after.wounds, after.destiny_burned) == (0, 0, 1, 1)


def test_burning_destiny_ends_a_drawbacks_penalties(table):
    knight = veteran(table)
    assert "Choose the drawback" in table.ada.is_refused(
        "character-destiny-use", knight, use="outgrow"
    )
    table.ada.does(
        "character-destiny-use", knight, use="outgrow", drawback=knight.qualities.get().pk
    )
    burning = table.last_event
    table.ada.does("character-roll", knight, test="thievery")
    assert table.last_event.details["roll"]["notation"] == "2D"
    assert validation(knight).sheet.destiny == 3
    table.nora.does("undo-event", burning, reason="The wrong drawback")
    assert (now(knight).destiny, knight.qualities.get().penalties_removed) == (4, False)


def test_no_point_is_spent_that_is_not_free(table):
    knight = veteran(table, destiny=0)
    assert "has 0" in table.ada.is_refused("character-destiny-use", knight, use="detail")


def test_fatigue_buys_a_turn_without_the_armors_penalty(table):
    knight = veteran(table)
    table.ada.does("character-destiny-use", knight, use="strain-armor")
    table.ada.does("character-roll", knight, test="agility")
    assert table.last_event.details["roll"]["notation"] == "3D-1"


def test_a_recovery_that_is_struck_out_can_be_rolled_again_at_once(table):
    knight = veteran(table, injuries=2)
    with rolling(3, 3, 3):
        table.ada.does("character-roll", knight, **RESTING)
    table.nora.does("undo-event", table.last_event, reason="The wrong dice")
    assert now(knight).injuries == 2
    with rolling(3, 3, 3):
        table.ada.does("character-roll", knight, **RESTING)
    assert now(knight).injuries == 1


def test_undoing_a_spent_point_ends_the_state_that_it_bought(table):
    knight = veteran(table, destiny=1)
    table.ada.does("character-destiny-use", knight, use="unburden")
    assert now(knight).states == {"ignoring-armor": 1}
    table.nora.does("undo-event", table.last_event, reason="A slip of the thumb")
    assert (now(knight).states, now(knight).destiny) == ({}, 1)


def test_the_disposition_rating_comes_off_influence(table):
    knight = veteran(table)
    assert (
        b'value="indifferent" selected>Indifferent (4)'
        in table.ada.get("character", knight).content
    )
    table.ada.does(
        "character-influence", knight, amount=9, disposition="indifferent", frustration=1
    )
    assert (now(knight).influence, now(knight).frustration) == (2, 1)


def test_as_many_wounds_as_endurance_is_death_until_destiny_is_burned(table):
    knight, patient = veteran(table, wounds=3, xp=100), veteran(table, injuries=1)
    for refusal in (
        table.ada.is_refused("character-roll", knight, test="deed:recover-wounds"),
        table.nora.is_refused("character-roll", knight, test="deed:recover-wounds"),
        table.ada.is_refused("character-roll", knight, test="will"),
        table.ada.is_refused("character-roll", patient, healer=knight.pk, **RESTING),
        table.ada.is_refused("character-destiny-use", knight, use="strain-wound"),
    ):
        assert "is dead" in refusal
    with pytest.raises(Refusal, match="is dead"):
        advancement.buy_rank(knight, "endurance", 4, 30, by=table.ada.seat)
    table.ada.does("character-destiny-use", knight, use="survive")
    assert (now(knight).wounds, now(knight).destiny_burned) == (2, 1)
    table.ada.does("character-roll", knight, test="will")


def test_the_narrator_can_say_that_the_last_wound_does_not_kill(table):
    knight = veteran(table, wounds=3)
    assert "cannot roll" in table.ada.reads("character", knight)
    table.nora.does("character-track", knight, set="wounds=2")
    table.ada.does("character-roll", knight, test="will")
    assert table.last_event.details["roll"]["notation"] == "3D-2D"


def test_a_healers_player_rolls_for_the_patient_and_for_nothing_else(table):
    knight, healer = veteran(table, injuries=2), veteran(table, player=table.ben)
    assert "Injuries: 2" in table.ben.reads("character-patients", healer)
    tended = {"test": "deed:recover-injuries", "healer": healer.pk}
    assert "to reach 6" in table.ben.reads("character-panel", knight, **tended)
    assert "only with a recovery roll" in table.ben.is_refused(
        "character-roll", knight, test="will", healer=healer.pk
    )
    assert table.seat("Cleo").post("character-roll", knight, **tended).status_code == 403
    with rolling(3, 3):
        table.ben.does("character-roll", knight, **tended)
    assert now(knight).injuries == 1


def test_mounted_lasts_from_one_roll_until_dismounting(table, book):
    knight = veteran(table)
    lance = Item.of(table.campaign, book.goods["weapons/war-lance"], character=knight)
    lance.save()

    def penalized(**more):
        table.ada.does("character-roll", knight, test=f"attack:{lance.pk}/0", **more)
        return {"amount": "-2D", "source": "not mounted"} in table.last_event.details["roll"][
            "lines"
        ]

    assert [penalized(), penalized(**roll_options(mounted=1)), penalized()] == [True, False, False]
    calendar.end_scene(by=table.nora.seat)
    assert not penalized()
    table.ada.does("character-state", knight, set="mounted=false")
    assert penalized()


def test_a_custom_benefit_without_words_shows_its_effects_on_the_sheet(table):
    entry = {"name": "Fell-born", "effects": [{"on": "survival", "result": 2}]}
    knight = veteran(table, house_rules.add_entry("qualities", entry, by=table.nora.seat).slug)
    shown = table.ada.reads("character", knight).partition("Fell-born")[2][:80]
    assert ("Survival" in shown, "2" in shown) == (True, True)


def test_the_log_says_which_number_a_tap_changed(table):
    knight = veteran(table)
    for change, words in (
        ("damage=2", "loses 2 Health"),
        ("damage=1", "regains 1 Health"),
        ("injuries=1", "takes 1 injury"),
        ("fatigue=2", "takes 2 fatigue"),
        ("fatigue=1", "recovers from 1 fatigue"),
    ):
        table.ada.does("character-track", knight, set=change)
        assert table.last_event.text == f"{knight} {words}."
