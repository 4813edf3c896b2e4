"""The party's table, and called rolls."""

from campaigns.models import Call
from tests.table import rolling, text


def call_for(table, *called, **terms):
    table.nora.does("call-for", test="awareness", subjects=[each.pk for each in called], **terms)
    return {"test": "awareness", "call": Call.objects.first().pk}


def test_a_call_reaches_those_called_on_and_gathers_their_results(table):
    aldo, other = table.character(), table.character(player=table.ben)
    # Agility 3 + Athletics 4 + Awareness 3, less 3 for mail and with 2 for the shield.
    assert 'data-heading="Combat Defense">9<' in table.nora.get("narrator").content.decode()
    call = call_for(table, aldo, number=9)
    assert "Roll Awareness Ser Aldo · Difficulty: Challenging (9)" in table.ada.reads("tray")
    assert "Roll Awareness" not in table.ben.reads("tray")
    assert "no longer asks" in table.ben.is_refused("character-roll", other, **call)
    with rolling(5, 5, 4):
        table.ada.does("character-roll", aldo, **call | {"test": "fighting", "difficulty": 0})
    assert "14, great success" in table.nora.reads("narrator")
    assert "Roll Awareness" not in table.ada.reads("tray")
    assert "already made that roll" in table.ada.is_refused("character-roll", aldo, **call)

    call = call_for(table, aldo, other, number=12)
    with rolling(3, 3, 3):
        table.nora.does("character-roll", other, **call)
    table.nora.does("call-close", call["call"])
    assert "Ser Aldo: 9, " in table.last_event.text
    assert "no longer asks" in table.ada.is_refused("character-roll", aldo, **call)


def test_players_read_the_same_whatever_the_hidden_difficulty(table):
    aldo, read = table.character(), []
    for difficulty, verdict in ((3, "incredible success"), (16, "failure")):
        call = call_for(table, aldo, number=difficulty, hides_number="on")
        seen = [table.last_event.text, table.ada.reads("character-panel", aldo, **call)]
        assert "Hidden difficulty" in table.ada.reads("tray")
        with rolling(5, 5, 4):
            assert "hidden number" in text(table.ada.does("character-roll", aldo, **call))
        read.append([*seen, table.last_event.text, table.last_event.details["roll"]])
        assert verdict in table.nora.reads("narrator")
        table.nora.does("call-close", call["call"])
        assert verdict not in table.ada.reads("log")
    assert read[0] == read[1]


def test_a_called_roll_takes_real_dice(table):
    aldo = table.character()
    table.nora.does("real-dice", allowed="true")
    call = call_for(table, aldo, number=9)
    assert "3 numbers" in table.ada.reads("character-panel", aldo, **call)
    table.ada.does("character-roll", aldo, **call, faces="5 5 4")
    assert table.last_event.details["real_dice"]
    assert "14, great success" in table.nora.reads("narrator")


def test_requests_lists_each_called_roll_once_until_it_is_made(table):
    aldo = table.character()
    call = call_for(table, aldo, number=9)
    listed = table.ada.reads("requests")
    assert "The Narrator asks you to roll Awareness Ser Aldo · Difficulty" in listed
    assert listed.count("Ser Aldo · Difficulty") == 1
    assert "No requests are waiting" in table.ben.reads("requests")
    table.ada.does("character-roll", aldo, **call)
    assert "No requests are waiting" in table.ada.reads("requests")
