"""A scene is one entry of the log."""

import re

import pytest

from campaigns.events import Adjusted, Harmed
from campaigns.log import folding
from campaigns.models import Audience, ScenePart
from campaigns.services.log import record, write_note
from campaigns.undo.services import undo
from tests.table import text


@pytest.fixture
def say(table):
    def say(text, part=ScenePart.ORDINARY, payload=None, **more):
        return record(table.nora.seat, payload or Harmed(), text, scene_part=part, **more)

    return say


@pytest.fixture
def start(say):
    return say("Swords are drawn.", ScenePart.START, scene_name="Fight: The ford")


def headings(person):
    found = folding.entries(person.seat, 4)
    return [each.latest.scene_name if each.lines else each.latest.text for each in found]


def test_a_finished_fight_is_one_entry_that_says_how_it_ended(table, say, start):
    for turn in range(60):
        say(f"Turn {turn}.", ScenePart.TURN)
    say("A cut.")
    say("Wyl defeats the hound.", ScenePart.RESULT)
    say("The party wins.", ScenePart.END)
    write_note("On to the inn", "public", by=table.ada.seat)
    assert headings(table.ben)[:2] == ["On to the inn", "Fight: The ford"]
    page = table.ben.reads("log")
    assert "Wyl defeats the hound." in page
    assert "A cut." not in page
    opened = table.ben.reads("log-scene", scene=start.pk)
    assert opened.index("A cut.") < opened.index("Turn 0.") < opened.index("Swords are drawn.")
    assert "On to the inn" not in opened


def test_what_is_not_of_the_fight_stays_outside_and_does_not_split_it(table, say, start):
    say("A ruling.", payload=Adjusted())
    assert headings(table.ben)[:2] == ["A ruling.", "Fight: The ford"]
    say("A cut.")
    assert headings(table.ben)[:2] == ["Fight: The ford", "A ruling."]
    assert headings(table.ben).count("Fight: The ford") == 1
    assert "A cut." in table.ben.reads("log")


def test_a_secret_line_neither_shows_nor_moves_the_entry_for_a_player(table, say, start):
    say("A ruling.", payload=Adjusted())
    say("The spy falls.", ScenePart.RESULT, audience=Audience.SECRET)
    assert headings(table.ben)[:2] == ["A ruling.", "Fight: The ford"]
    for page in ("log", "log-scene"):
        assert "The spy falls." in table.nora.reads(page, scene=start.pk)
        assert "The spy falls." not in table.ben.reads(page, scene=start.pk)
    assert "The spy falls." not in table.ben.reads("log")


def test_a_fight_goes_on_when_its_end_is_undone_and_not_when_its_start_is(table, say, start):
    end = say("The party wins.", ScenePart.END)
    assert say("Afterwards.").scene is None
    undo(end, by=table.nora.seat)
    assert say("It goes on.").scene == start
    assert folding.entries(table.ben.seat, 1)[0].is_under_way
    undo(start, by=table.nora.seat)
    assert say("No fight.").scene is None
    assert headings(table.ben)[1:3] == ["Undone: Swords are drawn.", "Fight: The ford"]


def test_a_search_finds_a_line_inside_a_folded_fight(table, say, start):
    say("A cut to the knee.")
    say("The party wins.", ScenePart.END)
    assert "A cut to the knee." in table.ben.reads("log", q="knee")


def test_a_long_fight_opens_a_part_at_a_time(table, say, start, monkeypatch):
    monkeypatch.setattr("campaigns.views.log.SCENE_PAGE", 2)
    lines = [start, *(say(f"Cut {number}.") for number in range(3))]
    first = table.ben.get("log-scene", scene=start.pk, event=lines[3].pk)
    assert re.findall(r"Cut \d", text(first)) == ["Cut 1", "Cut 0"]
    assert f"event={lines[1].pk}" in first.content.decode()
    last = table.ben.reads("log-scene", scene=start.pk, event=lines[1].pk)
    assert "Swords are drawn." in last
    assert "Earlier in this scene" not in last
