import pytest

from tests.table import rolling, text


def test_a_pool_rolls_its_bonus_dice_and_keeps_fewer_for_penalties(table):
    with rolling(6, 5, 4, 2, 1):
        table.ada.does("tray-roll", written="3D+2B-1D+1", difficulty=9, label="Climbing")
    assert table.last_event.text == "Climbing: 12 against Challenging (9). Marginal success."


def test_plain_dice_are_added_up_with_no_difficulty(table):
    with rolling(2, 6):
        table.ada.does("tray-roll", written="2d6+3", difficulty=9)
    assert table.last_event.text == "2d6+3: 11."


def test_a_pool_with_no_die_kept_fails_and_says_why(table):
    response = table.ada.does("tray-roll", written="2D-2D", difficulty=0)
    roll = table.last_event.details["roll"]
    assert roll["outcome"] == "Failure"
    assert roll["why"]
    assert roll["why"] in text(response)


def test_every_quick_button_logs_what_it_says_with_faces_that_explain_the_total(table):
    buttons = table.ada.get("tray").context["game"].quick_rolls
    assert buttons
    for written in buttons:
        table.ada.does("tray-roll", written=written)
        roll = table.last_event.details["roll"]
        assert roll["name"] == written
        assert sum(die["face"] for die in roll["dice"]) == roll["total"]


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("three dice", "cannot be read as dice"),
        ("999d6", "At most"),
        ("999D", "most"),
        ("", "Dice"),
    ],
)
def test_dice_that_cannot_be_rolled_are_explained_and_not_logged(table, written, why):
    before = table.last_event
    assert why in table.ada.is_refused("tray-roll", written=written)
    assert table.last_event == before


@pytest.mark.parametrize(
    ("roller", "audience", "readers"),
    [
        ("ada", "", {"nora", "ada", "ben"}),
        ("ada", "private", {"nora", "ada"}),
        ("nora", "private", {"nora"}),
        ("nora", "secret", {"nora"}),
    ],
)
def test_a_roll_reaches_only_its_audience(table, roller, audience, readers):
    getattr(table, roller).does("tray-roll", written="2d6", label="Omens", audience=audience)
    for page in ("log", "campaign"):
        names = ("nora", "ada", "ben")
        assert {name for name in names if "Omens" in getattr(table, name).reads(page)} == readers


def test_a_player_cannot_roll_in_secret(table):
    before = table.last_event
    refusal = table.ada.is_refused("tray-roll", written="2d6", audience="secret")
    assert "Only the Narrator" in refusal
    assert table.last_event == before


def test_words_after_the_dice_label_the_roll(table):
    with rolling(6, 1, 4, 2, 3):
        table.ada.does("tray-roll", written="5d6k3 # climb", difficulty=9)
    assert table.last_event.text == "climb: 13 against Challenging (9). Marginal success."
    with rolling(57):
        table.ada.does("tray-roll", written="d% rain", label="Weather")
    assert table.last_event.text == "Weather, rain: 57."
