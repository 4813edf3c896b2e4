import pytest

from journal.title.due import due_from
from tests.knights import tourneys as lists
from tests.knights.play_helpers import undo_listed
from tests.knights.tourneys import glory, wounds
from tests.table import rolling

D24, MISS = (4,) * 6, (19, 19)
FELLS = (11, 17, *D24, 18, 3)  # 24 is 12 when blunted, and armor stops 10. The fall is 3.
LOT = (1, 1, 1)  # For one pair.


@pytest.fixture
def table(round_table):
    return round_table


def ends_round(table, contest, *loaded, **more):
    contest.refresh_from_db()
    with rolling(*loaded):
        table.nora.does("knights-melee-end-round", contest, seen=contest.version, **more)
    contest.refresh_from_db()


def test_a_fall_is_out_and_the_last_in_the_saddle_is_champion(table):
    elad, foe = lists.rider(table), lists.npc(table)
    contest = lists.melee_of(table, elad, foe)
    assert due_from(table.ada.seat) == "Fight in the melee"
    assert "Charge" in table.ada.reads("tourney-contest", contest)
    with rolling(*FELLS):
        table.ada.does("knights-melee-fight", meeting := contest.meetings.get(), side=0)
    blow = table.last_event
    assert "already met" in table.ada.is_refused("knights-melee-fight", meeting, side=0)
    assert (sorted(wounds(foe)), glory(elad)) == ([2, 3], 1203)
    assert "End the round" in table.nora.reads("narrator")
    ends_round(table, contest)
    assert (contest.champion.subject_id, glory(elad)) == (elad.pk, 1303)
    assert "Sir Elad is awarded 100 Glory." in undo_listed(table, blow)
    assert (wounds(foe), glory(elad), len(contest.still_in())) == ([], 1200, 2)


def test_after_three_rounds_the_most_wins_is_champion(table):
    elad = lists.rider(table)
    contest = lists.melee_of(table, elad, lists.npc(table))
    ends_round(table, contest, *MISS, *LOT)
    assert "Sword 15" in table.ada.reads("tourney-contest", contest)
    ends_round(table, contest, 12, 5, 1, 1, 1, 1, 1, *LOT)
    assert (contest.round, contest.champion) == (3, None)
    ends_round(table, contest, 9, 9)
    assert contest.champion.subject_id == elad.pk


def test_the_judges_choose_between_equals(table):
    contest = lists.melee_of(table, lists.npc(table), lists.npc(table, "Sir Cai"))
    ends_round(table, contest, *MISS, *LOT, 9, 9, *LOT, 9, 9, to_the_end="on")
    assert "Name the champion" in table.nora.reads("narrator")
    assert "is over" in table.nora.is_refused(
        "knights-melee-end-round", contest, seen=contest.version
    )
    table.nora.does("tourney-champion", contest, champion=contest.everyone()[1].pk)
    assert "ChampionSir Cai" in table.ada.reads("tourney-contest", contest)


def test_a_stale_page_does_not_end_the_next_round(table):
    contest = lists.melee_of(table, lists.rider(table), lists.npc(table))
    was = contest.version
    ends_round(table, contest, *MISS, *LOT)
    assert "has changed" in table.nora.is_refused("knights-melee-end-round", contest, seen=was)


def test_a_withdrawal_leaves_nobody_waiting(table):
    knights = [lists.rider(table), *(lists.npc(table, f"Sir {each}") for each in "ABC")]
    contest = lists.melee_of(table, *knights)
    table.ada.does("tourney-withdraw", contest.everyone()[0], seen=contest.version)
    assert due_from(table.ada.seat) == ""
    assert "End the round" in table.nora.reads("narrator")
    ends_round(table, contest, *MISS, 1, 1, 1, 1)
    assert (contest.round, wounds(knights[0]), len(contest.still_in())) == (2, [], 3)


def test_a_knight_who_dies_after_meeting_a_foe_is_out(table):
    elad, foe = lists.rider(table), lists.npc(table)
    contest = lists.melee_of(table, elad, foe)
    with rolling(*MISS):
        table.ada.does("knights-melee-fight", contest.meetings.get(), side=0)
    table.nora.does("knight-leave", foe, state="dead", reason="A fever")
    ends_round(table, contest)
    assert contest.champion.subject_id == elad.pk


def test_an_unconscious_knight_is_not_waited_for(table):
    elad, foe = lists.rider(table), lists.npc(table)
    contest = lists.melee_of(table, elad, foe)
    elad.wounds.create(dealt=25, left=25)
    assert (due_from(table.ada.seat), due_from(table.nora.seat)) == ("", "End the round")
    ends_round(table, contest)
    assert contest.champion.subject_id == foe.pk


def test_the_players_ride_together_and_a_larger_field_costs_no_more_queries(table):
    counts = []
    for size in (4, 10):
        party = [lists.rider(table), lists.rider(table, table.ben, name="Sir Amig")]
        contest = lists.event(table, "Melee", party)
        table.nora.does("tourney-fill", contest, to=size)
        table.nora.does("knights-melee-start", contest, together="on")
        assert [each.team for each in contest.everyone()[:2]] == [0, 0]
        counts.append(table.nora.queries("tourney-contest", contest))
        table.nora.does("knights-tourney-end", contest.tourney)
    assert counts[0] == counts[1]
