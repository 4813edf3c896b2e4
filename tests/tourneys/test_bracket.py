"""The draw, moving winners on, and the bouts between the Narrator's knights."""

import random
from itertools import pairwise

import pytest

from campaigns.undo.plans import UndoPlan, rest_of_batch
from tests.tourneys import lists
from tests.tourneys.jousts import act, drawn, fresh, give, seen
from tourneys.bracket import pairing
from tourneys.bracket.picture import Picture, shortened
from tourneys.due import due
from tourneys.models import Bout, BoutPass


@pytest.mark.parametrize("count", range(2, 65))
def test_everyone_is_drawn_once_and_the_byes_are_spread(count):
    pairs = pairing.pairs(range(count), lambda sides: random.Random(count).randint(1, sides))
    assert sorted(each for pair in pairs for each in pair if each is not None) == [*range(count)]
    assert len(pairs) in (1, 2, 4, 8, 16, 32)
    assert len(pairs) < count
    half = len(pairs) // 2
    top, bottom = (sum(b is None for _, b in part) for part in (pairs[:half], pairs[half:]))
    assert abs(top - bottom) <= 1


def test_a_long_name_loses_its_title_first():
    assert shortened("Ser Aldo Ashby") == "Aldo Ashby"
    assert shortened("Sir Amig of Ashford") == "Amig of Ashford"
    assert shortened("Lady Ann Ashby") == "Lady Ann Ashby"
    assert shortened("Lady Harwin Blackmont") == "Harwin Blackmont"
    assert shortened("Ser Harwin Blackmont") == "Harwin Blackmont"
    cut = shortened(whole := "Wilhelmina of the Western Marches")
    assert cut.endswith("…")
    assert whole.startswith(cut[:-1])
    assert len(cut) < 20


def knights(table, count):
    return [lists.npc(table, f"Ser {name}") for name in "ABCDEFGH"[:count]]


def undo(table, event, **data):
    plans = [UndoPlan.of(event, also).version for also in ((), rest_of_batch(event))]
    table.nora.does("undo-event", event, reason="A mistake", seen_plan=plans, **data)


def ride(table, contest):
    keys = " ".join(str(each.pk) for each in contest.bouts.ready())
    return table.nora.post("joust-ride", contest, bouts=keys)


def test_the_draw_gives_byes_and_can_be_undone(table):
    contest = lists.contest(table, "joust", [lists.rider(table), *knights(table, 4)])
    assert "Draw the bracket" in table.nora.reads("tourney-contest", contest)
    table.nora.does("joust-draw", contest, has_pass_limit="on")

    assert "drawn for 5 riders, with 3 byes" in table.last_event.text
    assert [each.round for each in contest.bouts.ready()] == [1, 2]
    assert table.ada.get("tourney-contest", contest).content.count(b">bye<") == 3
    assert "already started" in table.nora.is_refused("joust-draw", contest)
    boxes = Picture(list(contest.bouts.all()), table.ada.seat).boxes
    assert all(a.x < b.x or a.y + a.height < b.y for a, b in pairwise(boxes))

    undo(table, table.last_event)
    assert fresh(contest).is_waiting
    assert not Bout.objects.exists()


def test_the_narrators_knights_ride_a_round_in_one_tap(table):
    contest = drawn(table, [lists.rider(table), *knights(table, 7)])
    assert due(contest.tourney, table.nora.seat) == "Ride your knights’ bouts"
    assert "Ride 3 bouts" in table.nora.reads("tourney-contest", contest)
    first_round = " ".join(str(each.pk) for each in contest.bouts.ready())
    table.nora.does("joust-ride", contest, bouts=first_round)

    decided = contest.bouts.exclude(winner=None)
    assert [each.has_a_player for each in decided] == [False] * 3
    assert "Chooses" in table.ada.reads("bout", decided.first())
    assert contest.contestants.filter(is_out=True).count() == 3
    assert due(contest.tourney, table.ada.seat) == "Choose a stance"
    # A second tap must not ride the semi-final, which the Narrator has not seen.
    assert "already" in table.nora.is_refused("joust-ride", contest, bouts=first_round)

    undo(table, decided.first().decided_by, alone="on")
    assert contest.bouts.exclude(winner=None).count() == 2
    undo(table, contest.bouts.exclude(winner=None).first().decided_by)
    assert not contest.bouts.exclude(winner=None).exists()
    assert not BoutPass.objects.exists()


def test_the_final_crowns_the_champion_and_undoing_an_early_bout_takes_that_back(table):
    riders = knights(table, 4)
    contest = drawn(table, riders)
    for _ in range(2):
        assert ride(table, contest).status_code < 400
    assert fresh(contest).champion == contest.bouts.last().winner.entrant
    assert [fresh(each).damage for each in riders] == [0] * 4

    undo(table, contest.bouts.first().decided_by, alone="on")
    assert (fresh(contest).champion, fresh(contest).is_under_way) == (None, True)
    assert [bool(each.winner) for each in contest.bouts.all()] == [False, True, False]


def test_a_knight_who_cannot_ride_loses_without_a_pass(table):
    first, second = knights(table, 2)
    contest = drawn(table, [first, second])
    give(first, damage=12)
    ride(table, contest)
    assert contest.bouts.get().result == "Ser A cannot ride, so Ser B wins."


def test_a_page_from_before_an_undo_does_not_act_on_other_riders(table):
    contest = drawn(table, knights(table, 4))
    first, second, final = contest.bouts.all()
    for bout in (first, second):
        act(table.nora, "winner", bout, 0)
    before = seen(final)
    undo(table, fresh(first).decided_by)
    act(table.nora, "winner", first, 1)
    assert "moved on" in table.nora.is_refused("bout-winner", final, side=0, seen=before)


def test_the_brackets_queries_do_not_grow_with_its_riders(table):
    riders = [lists.rider(table), *knights(table, 7)]
    small, large = drawn(table, riders[:4]), drawn(table, riders)
    for person in (table.nora, table.ada):
        person.get("tourney-contest", small)
        assert person.queries("tourney-contest", large) == person.queries("tourney-contest", small)


def test_a_finished_bracket_opens_at_the_semi_finals(table):
    contest = drawn(table, knights(table, 8))
    contest.bouts.update(winner=contest.contestants.first())
    picture = Picture(list(contest.bouts.all()), table.ada.seat)
    assert [name for _, name in picture.headings] == ["Semi-final", "Final"]
