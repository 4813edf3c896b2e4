"""Bouts that end in a death, a forfeit or a ransom."""

from dataclasses import replace

import pytest

from campaigns.models import State
from rules.sifrp.economy.money import STAG
from tests.tourneys import lists
from tests.tourneys.jousts import (
    FALLS,
    MISS,
    STAYS,
    TWO_DEGREES,
    act,
    bout_of,
    choose,
    fresh,
    give,
    ride_pass,
    seen,
)
from tests.tourneys.playing import undone_whole
from tourneys.models import Ransom

BARE = replace(lists.RIDER, goods=["gear/courser"])  # Two degrees deal 16, against Health 12.


@pytest.fixture
def aldo(table):
    """Made first, so he rides on side 0."""
    return lists.rider(table)


def test_a_player_can_lose_a_final_to_a_hidden_knight_of_a_house(table, aldo):
    house, spy = table.house, lists.npc(table)
    give(spy, house=house)
    bout = bout_of(table, aldo, spy)
    with undone_whole(table):
        act(table.ada, "yield", bout, 0)
        assert fresh(bout.contest).champion.subject_id == spy.pk
        assert "is the champion of" in table.nora.reads("house", house)
        assert "is the champion of" not in table.ada.reads("house", house) + table.ada.reads("log")


def test_a_knight_whom_a_caught_cheat_kills_is_dead_and_wins_nothing(table, aldo):
    bryn = lists.npc(table, recipe=BARE)
    give(bryn, destiny=0)
    bout = bout_of(table, aldo, bryn, narrator_chooses=True)
    choose(table.ada, bout, 0, aim="rider")
    choose(table.nora, bout, 1, by_hand="on")
    act(table.nora, "roll", bout, 1, *MISS, *TWO_DEGREES, step="lance")
    act(table.nora, "roll", bout, 1, *STAYS, step="ride")
    with undone_whole(table):
        act(table.nora, "harm", bout, 1, 6, 6, 6, answer="0", damage=16)
        assert (fresh(bout).winner, fresh(bryn).state) == (None, State.DEAD)
        assert "Name the winner" in table.nora.reads("bout", bout)


def test_a_slain_rider_is_not_healed_when_the_bout_ends(table, aldo):
    bryn = lists.rider(table, table.ben, "Ser Bryn", BARE)
    bout = bout_of(table, aldo, bryn)
    ride_pass(table, bout, *TWO_DEGREES, *MISS, *STAYS, aim="rider")
    act(table.ben, "harm", bout, 1, 1, 1, 1, answer="0", damage=16)
    assert fresh(bout).winner
    assert (fresh(bryn).damage >= 12, fresh(bryn).in_play) == (True, True)


def test_a_harsh_fate_takes_a_generated_knight_out_of_the_tourney(table, aldo):
    for fate, state in (("death", State.DEAD), ("black", State.RETIRED)):
        bryn = lists.npc(table, f"Ser {fate}")
        give(bryn, is_unlisted=True)
        bout = bout_of(table, aldo, bryn, narrator_chooses=True)
        choose(table.ada, bout, 0)
        choose(table.nora, bout, 1, *TWO_DEGREES, *MISS, *FALLS)
        with undone_whole(table):
            table.ada.does("bout-fate", bout, fate=fate)
            assert fresh(bryn).state == state
            assert "Take the gear" in table.ada.reads("tourney-contest", bout.contest)


def test_parting_with_horse_and_armor_after_the_fall_leaves_the_ransom_owed(table, aldo):
    bryn = lists.rider(table, table.ben, "Ser Bryn")
    bout = bout_of(table, aldo, bryn)
    ride_pass(table, bout, *TWO_DEGREES, *MISS, *FALLS)
    bryn.items.filter(entry="sifrp/gear/courser").delete()
    bryn.items.filter(entry="sifrp/armor/full-plate").update(place="stored")
    act(table.ben, "harm", bout, 1, answer="1", damage=14)
    assert Ransom.objects.get().price == (600 + 3000) // 2 * STAG


def test_a_rider_who_leaves_play_after_choosing_forfeits(table, aldo):
    bout = bout_of(table, aldo, lists.rider(table, table.ben, "Ser Bryn"))
    choose(table.ada, bout, 0)
    give(aldo, state=State.RETIRED)
    choose(table.ben, bout, 1)
    assert fresh(bout).result == "Ser Aldo cannot ride, so Ser Bryn wins."


def test_the_narrator_names_the_winner_if_neither_can_ride(table):
    knights = [lists.npc(table, name) for name in ("Ser Cole", "Ser Dunn")]
    bout = bout_of(table, *knights)
    for each in knights:
        give(each, state=State.DEAD)
    table.nora.does("bout-ride", bout, seen=seen(bout), to_the_end="on")
    assert fresh(bout).winner is None
    assert 'id="undecided"' in table.nora.get("bout", bout).text
