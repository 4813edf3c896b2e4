"""A campaign's second house: hidden if it is the Narrator's, and told apart by name."""

from campaigns.services.drafts import text_version
from tests.houses.founding_helpers import begun
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES

WARNING = "already has a house called House Test"


def test_a_narrators_second_house_starts_hidden(table):
    assert begun(table.nora, "House First").is_open
    assert 'value="true" checked>Hidden' in table.nora.get("campaign").content.decode()
    rival = begun(table.nora, "House Rival")
    table.nora.does("founding-choose", rival, realm="north")
    for url in ("campaign", "log", "requests"):
        assert "Rival" not in table.ada.reads(url)
    assert table.ada.get("house-builder", rival, "realm").status_code == 404
    table.nora.does("cast-visibility", rival, visibility="open")
    assert "House Rival" in table.ada.reads("house-builder", rival, "realm")


def test_the_narrator_may_found_a_second_house_in_the_open_and_a_player_always_does(table):
    assert table.house
    assert begun(table.nora, is_hidden="false").is_open
    assert begun(table.ada, "House Reed").is_open


def test_hiding_a_house_tells_the_players_open_pages(table):
    table.nora.does("house-hidden", table.house, on="true")
    assert table.last_event.audience == "public"
    assert table.ada.get("house", table.house).status_code == 404


def test_a_second_house_of_the_same_name_gets_a_warning(table):
    assert table.house
    twin = begun(table.ada, "test")
    assert WARNING in table.ada.reads("house-builder", twin, "realm")
    table.ada.does(
        "house-text", twin, field="name", seen=text_version("House test"), text="House Reed"
    )
    assert WARNING not in table.ada.reads("house-builder", twin, "realm")
    other = enter_house("HOUSE TEST", "north", RESOURCES, by=table.nora.seat)
    assert WARNING in table.nora.reads("house-details", other)


def test_the_warning_betrays_no_hidden_house(table):
    enter_house("House Test", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    twin = begun(table.ada, "House Test")
    assert WARNING not in table.ada.reads("house-builder", twin, "realm")
    assert WARNING in table.nora.reads("house-builder", twin, "realm")


def test_a_name_of_one_word_gets_house_in_front(table):
    typed = ("Ash", "The Stone Crows", "A" * 80)
    assert [begun(table.ada, each).name for each in typed] == ["House Ash", *typed[1:]]


def test_houses_are_listed_by_name(table):
    for name in ("Zed", "Éowyn", "bran", "Alys"):
        begun(table.ada, name)
    listed = [house.name for house, _ in table.ada.get("campaign").context["houses"]]
    assert listed == ["House Alys", "House bran", "House Éowyn", "House Zed"]


def test_a_hidden_houses_character_is_not_revealed_before_it(table):
    rival = enter_house("House Rival", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    spy = table.character(player=table.nora)
    table.nora.does("cast-hidden", spy, hidden="true")
    table.nora.does("narrator-move", spy, house=rival.pk)
    assert "Reveal House Rival first" in table.nora.is_refused(
        "cast-visibility", spy, visibility="open"
    )
    assert "Rival" not in table.ada.reads("campaign")
