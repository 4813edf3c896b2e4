"""What is undone together on a knight's sheet, and what is left alone."""

import pytest
from django.db import IntegrityError

from campaigns.models import Call, CallAnswer
from knights.models import Passion, Skill
from tests.knights.cast import knight
from tests.knights.play_helpers import ROMANTIC, rolls, undo_listed
from tests.knights.winters import Wintering
from tests.table import rolling


def test_one_share_of_an_award_is_undone_alone_or_with_the_rest(round_table, elad):
    brun = knight(round_table, round_table.ben, name="Sir Brun")
    for glory, alone in ((100, "on"), (7, "")):
        round_table.nora.does("knights-award", whole_party="on", glory=glory, reason="Badon")
        round_table.nora.does("undo-event", elad.events.first(), reason="A slip", alone=alone)
    for each in (elad, brun):
        each.refresh_from_db()
    assert (elad.glory, brun.glory) == (0, 100)


def test_a_new_passion_goes_with_what_came_of_it(round_table, elad):
    round_table.nora.does("knight-new-passion", elad, name="Hate (Saxons)", value=12)
    added = round_table.last_event
    rolls(round_table.ada, elad, "passion:Hate (Saxons)", 3)
    round_table.nora.does("knights-award", knights=elad.pk, glory=10, reason="Badon")
    (roll,) = undo_listed(round_table, added)
    elad.refresh_from_db()
    assert roll.startswith("Hate (Saxons) 12")
    assert "Hate (Saxons)" not in elad.passions
    assert (elad.checks, elad.inspiration, elad.glory) == ([], {}, 10)


def test_a_first_point_in_a_skill_leaves_no_row_behind(round_table):
    elad = knight(round_table, skills={"sword": 10})
    round_table.nora.does(
        "knight-adjust", elad, number="skill:read", amount=2, way="add", reason="Monks"
    )
    assert undo_listed(round_table, round_table.last_event) == []
    assert [each.slug for each in Skill.objects.all()] == ["sword"]


def test_an_inspiring_roll_is_struck_out_alone_after_its_scene(round_table, elad):
    rolls(round_table.ada, elad, "passion:Honor", 3)
    roll = round_table.last_event
    round_table.nora.does("pass-time", span="scene")
    ended = round_table.last_event
    assert undo_listed(round_table, roll) == []
    undo_listed(round_table, ended)
    elad.refresh_from_db()
    assert (elad.inspiration, elad.checks) == ({}, [])


def test_melancholy_goes_with_the_failed_roll(round_table, elad):
    rolls(round_table.ada, elad, "passion:Honor", 16)
    roll = round_table.last_event
    round_table.nora.does("pass-time", span="scene")
    assert "The scene ends." in undo_listed(round_table, roll)
    elad.refresh_from_db()
    assert (elad.affliction, elad.passions["Honor"]) == ("", 15)


def test_a_romantics_two_rolls_answer_one_call_and_are_struck_out_together(round_table):
    lover = knight(round_table, **ROMANTIC)
    round_table.nora.does("call-for", test="skill:sword", number=0, subjects=lover.pk)
    rolls(round_table.ada, lover, "skill:sword", 3, call=Call.objects.get().pk)
    first = round_table.last_event
    with rolling(5):
        round_table.ada.does("knight-roll-again", lover, event=first.pk)
    assert CallAnswer.objects.get().roll == round_table.last_event != first
    assert undo_listed(round_table, first) == []
    lover.refresh_from_db()
    assert (lover.has_rerolled, CallAnswer.objects.get().roll) == (False, None)


def test_a_bonus_point_that_is_taken_back_can_be_spent_again(round_table):
    elad = knight(round_table, glory=1000)
    it = Wintering(round_table, elad, "bonus")
    it.takes("bonus", statistic="skill:sword")
    assert elad.bonus_spent == 1
    round_table.nora.does(
        "winter-take-back", elad, winter=it.winter, event=round_table.last_event.pk
    )
    it.takes("bonus", statistic="skill:battle")
    assert "has finished" in it.is_refused("bonus", statistic="skill:sword")


def test_the_database_refuses_a_passion_below_zero(elad):
    with pytest.raises(IntegrityError, match="passion_from_zero"):
        Passion.objects.update(value=-1)


def test_only_the_usual_passions_point_at_the_catalog(round_table):
    knight(round_table, passions={"Honor": 15, "Hate (Saxons)": 12})
    assert dict(Passion.objects.values_list("name", "entry__name")) == {
        "Honor": "Honor",
        "Hate (Saxons)": None,
    }
