"""Rolling from the sheet."""

import html
import re
from dataclasses import replace

import pytest

from tests.table import KNIGHT, rolling, text


@pytest.fixture
def knight(table):
    return table.character()


def test_a_specialty_rolls_its_bonus_dice_and_keeps_the_abilitys_rank(table, knight):
    with rolling(1, 6, 2, 5, 4, 3, 1):
        response = table.ada.does("character-roll", knight, test="fighting.axes", difficulty=9)
    assert table.last_event.text.startswith("Fighting (Axes): 20 against Challenging (9).")
    assert "3 degrees" in text(response)


def test_dice_and_a_modifier_can_be_added_by_hand(table, knight):
    extra = {"dice": 1, "bonus": 2, "penalty": 1, "modifier": -2}
    with rolling(6, 5, 4, 2, 1):
        table.ada.does("character-roll", knight, test="cunning", **extra)
    assert table.last_event.text == "Cunning: 9."


def test_a_flaw_keeps_one_die_fewer(table, knight):
    with rolling(5, 3):
        table.ada.does("character-roll", knight, test="thievery")
    assert table.last_event.details["roll"]["total"] == 5


def test_every_roll_button_logs_the_test_pressed_with_faces_that_explain_the_total(table, book):
    ranks = KNIGHT.ranks | {"warfare": 2}
    knight = table.character(replace(KNIGHT, ranks=ranks, languages={"Braavosi": 1}))
    sheet = table.ada.get("character", knight).content.decode()
    pressed = re.findall(
        r'name="test" value="([^"]+)" form="tests"><span class="name">([^<]+)', sheet
    )
    buttons = {html.unescape(key): html.unescape(label).strip() for key, label in pressed}
    assert buttons.keys() >= {*book.abilities, *ranks, "language:Braavosi"}
    for key, label in buttons.items():
        table.ada.does("character-roll", knight, test=key)
        roll = table.last_event.details["roll"]
        assert label in roll["name"]
        kept = [die["face"] for die in roll["dice"] if die["kept"]]
        assert sum(kept) + roll["modifier"] == roll["total"]


def test_the_panel_prices_the_largest_pool_without_rolling_it(table, knight):
    before = table.last_event
    form = {"test": "fighting.long-blades", "dice": 10, "bonus": 10, "difficulty": 21}
    assert "15D+13B" in table.ada.reads("character-panel", knight, **form)
    assert table.last_event == before


def test_a_draft_cannot_roll_tests(table):
    assert "not in play" in table.ada.is_refused("character-roll", table.blank(), test="will")


@pytest.mark.parametrize(
    ("roller", "audience", "readers"),
    [
        ("ada", "public", {"nora", "ada", "ben"}),
        ("ada", "private", {"nora", "ada"}),
        ("nora", "private", {"nora", "ada"}),
        ("nora", "secret", {"nora"}),
    ],
)
def test_a_roll_reaches_only_its_audience(table, knight, roller, audience, readers):
    getattr(table, roller).does("character-roll", knight, test="will.courage", audience=audience)
    names = ("nora", "ada", "ben")
    assert {name for name in names if "Courage" in getattr(table, name).reads("log")} == readers
    assert table.last_event.on_behalf_of == ("Ada" if roller == "nora" else "")


def test_a_secret_roll_leaves_a_players_pages_exactly_as_they_were(table, knight):
    def pages():
        places = [("campaign",), ("log",), ("requests",), ("tray",), ("character", knight)]
        found = (table.ada.get(*place).content.decode() for place in places)
        # Each page has a form token and a key of its own.
        return [re.sub(r'name="(csrfmiddlewaretoken|key)" value=".*?"', "", each) for each in found]

    before = pages()
    table.nora.does("character-roll", knight, test="awareness", audience="secret")
    table.nora.does("tray-roll", written="2d6", audience="secret")
    assert pages() == before
