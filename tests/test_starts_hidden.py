"""Whatever a Narrator makes for their own use starts hidden, by every route."""

import pytest

from campaigns.models import Subject
from tests.files.uploads import approve, exported, send
from tests.knights.cast import knight

NAME = "Nightwalker"


def from_paper(table, kind, **more):
    table.nora.does("enter-existing-send", kind, name=NAME, **more)


def from_a_file(table, subject):
    """The file of someone whom the players know, under another name."""
    send(table.nora, exported(table.nora, subject) | {"name": NAME})


def heir(table):
    father = knight(table, state="dead")
    table.nora.does("hand-over", father)
    table.nora.does("knight-begin-heir", father, name=NAME)


SIFRP = {
    "builder": lambda table: table.nora.does("character-begin", name=NAME),
    "paper": lambda table: from_paper(table, "character"),
    "file": lambda table: from_a_file(table, table.character()),
    "template": lambda table: table.nora.does("cast-from-template", source="guard", name=NAME),
    "copy": lambda table: table.nora.does(
        "cast-from-template", source=table.character().pk, name=NAME
    ),
    "rival house": lambda table: table.nora.does("house-begin", name=NAME),
    "rival house from paper": lambda table: from_paper(table, "house", realm="north"),
    "rival house from a file": lambda table: from_a_file(table, table.house),
}
PENDRAGON = {
    "builder": lambda table: table.nora.does("knight-begin", name=NAME),
    "paper": lambda table: from_paper(table, "knight", religion="british-christian"),
    "file": lambda table: from_a_file(table, knight(table)),
    "template": lambda table: table.nora.does("cast-from-template", source="bandit", name=NAME),
    "copy": lambda table: table.nora.does("cast-from-template", source=knight(table).pk, name=NAME),
    "heir": heir,
}


def check_unknown_to_the_players(table):
    made = Subject.objects.get(name__contains=NAME)
    assert made.visibility == "hidden"
    for asked in made.requests.filter(answer="waiting"):
        approve(table.nora, asked)
    for page in ("campaign", "cast", "log", "requests", "archive"):
        assert NAME not in table.ada.reads(page)
    assert table.ada.client.get(made.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("route", SIFRP)
def test_a_narrators_character_or_rival_house_starts_hidden(table, route):
    assert table.house.is_open
    SIFRP[route](table)
    check_unknown_to_the_players(table)


@pytest.mark.parametrize("route", PENDRAGON)
def test_a_narrators_knight_starts_hidden(round_table, route):
    PENDRAGON[route](round_table)
    check_unknown_to_the_players(round_table)


def test_the_players_own_house_is_not_hidden(table):
    assert "Hidden from the players" not in table.nora.reads("campaign")
    table.nora.does("house-begin", name=NAME)
    assert NAME in table.ada.reads("cast")
    assert "Hidden from the players" in table.nora.reads("campaign")


def test_a_draft_for_a_player_or_one_that_the_narrator_shows_is_not_hidden(table):
    table.nora.does("character-begin", name="Wyl", player=table.ada.seat.pk, hidden="true")
    table.nora.does("character-begin", name=NAME, hidden="false")
    assert not Subject.objects.filter(visibility="hidden").exists()
