"""Opening the winter and turning the year."""

from tests.knights.cast import knight
from tests.knights.winters import Wintering, date, open_winter


def test_winter_is_opened_once_by_the_narrator(round_table):
    elad = knight(round_table)
    assert "not winter yet" in round_table.ada.reads("knight-winter", elad)
    open_winter(round_table)
    again = round_table.nora.is_refused("winter-open", month=round_table.campaign.month)
    assert "already started" in again
    assert "Next: Experience" in round_table.ada.reads("campaign")


def test_the_year_waits_for_the_absent_whose_steps_the_narrator_can_take(round_table):
    nora, it = round_table.nora, Wintering(round_table, knight(round_table), "bonus")
    absent = knight(round_table, round_table.ben, name="Sir Brun")
    assert "Ben Next: Experience" in nora.reads("narrator")
    assert "Still in the Winter Phase: Sir Brun" in nora.is_refused(
        "winter-turn-year", winter=it.winter
    )
    Wintering(round_table, absent, "bonus", by=nora)
    assert round_table.last_event.on_behalf_of == "Ben"
    nora.does("winter-turn-year", winter=it.winter)
    absent.refresh_from_db()
    assert (date(round_table), absent.age) == ("The year 497", 22)
    assert "That winter is over" in it.is_refused("experience")


def test_those_left_behind_only_age_and_the_hidden_stay_hidden(round_table):
    elad = knight(round_table, checks=["skill:sword"])
    foe = knight(round_table, round_table.nora, name="Sir Gorm", visibility="hidden")
    winter = open_winter(round_table)
    assert "Gorm" not in round_table.ada.reads("campaign")
    round_table.nora.does("winter-turn-year", winter=winter, anyway="on")
    elad.refresh_from_db()
    foe.refresh_from_db()
    assert (elad.age, foe.age, elad.checks) == (22, 22, ["skill:sword"])
    assert "Gorm" not in round_table.ada.reads("log")


def test_the_year_can_be_set_but_months_do_not_act(round_table):
    nora, month = round_table.nora, round_table.campaign.month
    assert nora.post("end-month", month=month).status_code == 404
    assert nora.post("undo-month", ending=round_table.last_event.pk).status_code == 404
    assert nora.post("set-date", month=3, year=500).status_code == 404
    nora.does("winter-set-year", year=510)
    assert date(round_table) == "The year 510"
    assert "Month" not in round_table.last_event.text


def test_the_screen_asks_no_more_for_more_knights(round_table):
    counts = []
    for _ in range(2):
        Wintering(round_table, knight(round_table), "economy")
        counts.append(round_table.nora.queries("narrator"))
    assert counts[0] == counts[1]


def test_winter_calls_a_player_from_any_page_until_their_steps_are_taken(round_table):
    elad = knight(round_table)
    it = Wintering(round_table, elad, "glory")
    assert "Winter Phase:" in round_table.ada.reads("tray")
    assert "Winter Phase:" not in round_table.ben.reads("tray")
    it.takes("glory")
    assert "Winter Phase:" not in round_table.ada.reads("tray")
