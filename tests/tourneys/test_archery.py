"""Every rider has Marksmanship 2, so each shot is two dice."""

import pytest

from characters.models import Character
from rules.sifrp.economy.money import DRAGON
from tests.characters.in_play_helpers import improved
from tests.characters.undo_helpers import undo
from tests.table import rolling
from tests.tourneys import lists
from tests.tourneys.playing import answer, fresh, step, still_in, undone_whole
from tourneys.due import due


@pytest.fixture
def aldo(table):
    return lists.rider(table)


@pytest.fixture
def archery(table, aldo):
    made = lists.contest(table, "archery", [aldo, lists.npc(table), lists.npc(table, "Ser Cai")])
    table.nora.does("archery-start", made)
    return made


def end_round(table, archery, *dice, **more):
    with rolling(*dice):
        step(table, "archery-end-round", archery, **more)


def test_a_player_shoots_through_to_the_prize(table, aldo, archery):
    assert due(archery.tourney, table.nora.seat) == ""
    assert "Waiting for Ser Aldo." in table.nora.reads("tourney-contest", archery)
    answer(table.ada, aldo, 3, 3)
    assert due(archery.tourney, table.nora.seat) == "End the round"
    end_round(table, archery, 6, 1, 3, 2)
    assert still_in(archery) == {"Ser Aldo", "Ser Bryn"}
    assert "Round 2: Challenging (9)" in table.ada.reads("tourney-contest", archery)
    answer(table.ada, aldo, 5, 4)
    end_round(table, archery, 4, 4)
    assert (fresh(aldo).coin - aldo.coin, fresh(aldo).glory) == (200 * DRAGON, 1)
    assert "Champion" in table.ben.reads("tourney-contest", archery)
    assert "Ser Aldo is the champion, and wins 200 gd and 1 Glory" in table.ben.reads("log")


def test_a_player_sees_the_chances_and_dice_of_open_sheets_alone(table, aldo, archery):
    chance = "72.2%"  # Two dice reach 6 in 26 throws of 36.
    assert table.ben.reads("tourney-contest", archery).count(chance) == 1
    assert table.nora.reads("tourney-contest", archery).count(chance) == 3
    end_round(table, archery, 3, 3, 6, 5, 6, 5)
    assert "Ser Aldo 2D" in table.ben.reads("log")
    assert "Ser Bryn 2D" in table.nora.reads("log")
    assert "Ser Bryn 2D" not in table.ben.reads("log")


def test_a_roll_that_is_changed_counts_as_changed(table, aldo, archery):
    improved(aldo, "lucky")
    answer(table.ada, aldo, 1, 1)
    with rolling(6, 6):
        table.ada.does("character-amend", aldo, event=table.last_event.pk, amendment="lucky")
    end_round(table, archery, 6, 6, 1, 1)
    assert still_in(archery) == {"Ser Aldo", "Ser Bryn"}


def test_when_all_miss_the_closest_shoot_again_and_then_the_closer_wins(table, archery):
    end_round(table, archery, 1, 1, 2, 2, 3, 1)
    assert still_in(archery) == {"Ser Bryn", "Ser Cai"}
    assert "Round 2: Routine (6)" in table.nora.reads("tourney-contest", archery)
    end_round(table, archery, 6, 6, 6, 6, 1, 1, 1, 2, to_the_end="on")
    assert str(fresh(archery).champion) == "Ser Cai"


def test_an_old_page_cannot_end_the_next_round(table, archery):
    seen = fresh(archery).version
    end_round(table, archery, *[6] * 6)
    assert "has changed" in table.nora.is_refused("archery-end-round", archery, seen=seen)


def test_someone_who_has_left_play_misses(table, aldo, archery):
    Character.objects.filter(pk=aldo.pk).update(state="dead")
    end_round(table, archery, *[6] * 5)
    assert still_in(archery) == {"Ser Bryn", "Ser Cai"}


def test_a_round_is_undone_whole_and_rests_on_its_rolls(table, aldo, archery):
    answer(table.ada, aldo, 6, 6)
    shot = table.last_event
    with undone_whole(table):
        end_round(table, archery, 1, 1, 1, 1)
    end_round(table, archery, 1, 1, 1, 1)
    undo(table, shot)
    assert (fresh(archery).is_under_way, fresh(aldo).glory) == (True, 0)
    assert "Roll Marksmanship (Bows)" in table.ada.reads("campaign")


def test_a_rounds_page_asks_no_more_for_a_larger_field(table, archery, aldo):
    large = lists.contest(table, "archery", [aldo])
    table.nora.does("tourney-fill", large, to=12)
    table.nora.does("archery-start", large)
    for person in (table.nora, table.ada):
        assert person.queries("tourney-contest", large) <= person.queries(
            "tourney-contest", archery
        )


def test_a_shot_is_in_the_tourneys_entry_and_is_final_once_its_round_ends(table, aldo, archery):
    improved(aldo, "lucky")
    answer(table.ada, aldo, 1, 1)
    shot = table.last_event
    assert shot.scene_id == archery.tourney.start_id
    end_round(table, archery, *[6] * 4)
    ended, change = table.last_event, {"event": shot.pk, "amendment": "lucky"}
    assert "no longer be changed" in table.ada.is_refused("character-amend", aldo, **change)
    undo(table, ended)
    with rolling(6, 6):
        table.ada.does("character-amend", aldo, **change)
    assert table.last_event.scene_id == archery.tourney.start_id


def test_nobody_waits_for_an_archer_who_withdraws_or_retires(table, aldo, archery):
    mine = archery.contestants.get(entrant__subject=aldo)
    with undone_whole(table):
        table.ada.does("tourney-withdraw", mine, seen=fresh(archery).version)
        assert still_in(archery) == {"Ser Bryn", "Ser Cai"}
        assert due(archery.tourney, table.nora.seat) == "End the round"
        assert "Roll Marksmanship (Bows)" not in table.ada.reads("campaign")
    Character.objects.filter(pk=aldo.pk).update(state="retired")
    assert due(archery.tourney, table.nora.seat) == "End the round"
    assert "Waiting for Ser Aldo" not in table.nora.reads("tourney-contest", archery)


def test_an_archer_who_hits_and_then_leaves_play_does_not_go_on(table, aldo, archery):
    answer(table.ada, aldo, 6, 6)
    Character.objects.filter(pk=aldo.pk).update(state="retired")
    end_round(table, archery, 6, 6, 1, 1)
    assert str(fresh(archery).champion) == "Ser Bryn"


def test_the_events_own_page_has_one_button_for_the_shot(table, archery):
    assert "Roll Marksmanship" in table.ada.reads("tourney", archery.tourney)
    page = table.ada.reads("tourney-contest", archery)
    assert ("Shoot" in page, "Roll Marksmanship" in page) == (True, False)
