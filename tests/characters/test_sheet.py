from dataclasses import replace

from tests.characters.in_play_helpers import veteran
from tests.table import KNIGHT, validation


def test_an_approved_character_shows_on_the_sheet(table):
    character = table.character()
    assert "Ser Aldo" in table.ben.reads("character", character)


def test_a_state_that_is_off_shows_only_to_those_who_could_turn_it_on(table):
    knight = veteran(table, "anointed")
    assert "Ongoing effects" in table.ada.reads("character", knight)
    assert "Ongoing effects" not in table.ben.reads("character", knight)


def test_my_sheet_is_the_character_in_play_before_any_draft(table):
    assert table.ada.get("my-sheet").url == table.ada.url("campaign")
    knight = table.character()
    table.blank()
    assert table.ada.get("my-sheet").url == knight.get_absolute_url()


def test_a_name_made_of_markup_stays_text_on_every_page(table):
    house = table.house
    asked = table.submitted(replace(KNIGHT, name="<b>=1+1</b>"))
    knight = table.character(replace(KNIGHT, name="<b>=1+1</b>"))
    for page in [("campaign",), ("log",), ("requests",), ("request", asked), ("house", house)]:
        assert "<b>=1+1" not in table.nora.get(*page).content.decode(), page
    assert "&lt;b&gt;=1+1&lt;/b&gt;" in table.ada.get("character", knight).content.decode()
    assert "<b>=1+1" not in table.ada.does("character-roll", knight, test="will").content.decode()


def test_a_house_has_one_steward_from_its_own_household(table):
    stranger = table.character()
    house = table.house
    adas, bens = table.character(), table.character(player=table.ben)
    assert "does not belong" in table.nora.is_refused("house-steward", house, character=stranger.pk)
    for each in (adas, bens):
        table.nora.does("house-steward", house, character=each.pk)
    assert house.members.get(is_steward=True) == bens
    table.nora.does("house-acting-steward", house, name="Pate", status=3, stewardship=1)
    assert not validation(bens).character.is_steward
