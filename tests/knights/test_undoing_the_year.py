"""Taking back the opening of a winter, and the turning of a year."""

from campaigns.models import Event
from knights.models import Knight
from knights.services.year import latest_season
from tests.knights.cast import knight
from tests.knights.drafts import finished, submitted
from tests.knights.play_helpers import rolls, undo_listed
from tests.knights.winters import Wintering, date, open_winter


def turn(table):
    table.nora.does("winter-turn-year", winter=open_winter(table), anyway="on")
    return latest_season(table.campaign).pk


def ages(*knights):
    for each in knights:
        each.refresh_from_db()
    return [each.age for each in knights]


def test_undoing_the_year_takes_back_its_date_and_birthdays_and_reopens_the_winter(round_table):
    nora, elad = round_table.nora, knight(round_table)
    brun = knight(round_table, round_table.ben, name="Sir Brun", affliction="disheartened")
    foe = knight(round_table, nora, name="Sir Gorm", visibility="hidden")
    it = Wintering(round_table, elad, "economy")
    turning = turn(round_table)
    assert (ages(elad, brun, foe), brun.affliction) == ([22, 22, 22], "melancholy")
    nora.does("winter-undo-turning", turning=turning)
    assert (ages(elad, brun, foe), brun.affliction) == ([22, 21, 21], "disheartened")
    assert (date(round_table), round_table.campaign.day) == ("The year 496", 0)
    assert "Gorm" not in round_table.ada.reads("log")
    assert "496 has started" in nora.is_refused("winter-undo-turning", turning=turning)
    it.takes("economy", standard="ordinary")
    turn(round_table)
    assert "no longer the latest" in nora.is_refused("winter-undo-turning", turning=turning)
    assert (date(round_table), ages(elad, brun, foe)) == ("The year 497", [22, 22, 22])


def test_what_was_played_in_the_new_year_is_listed_and_undone_with_it(round_table):
    nora, elad = round_table.nora, knight(round_table)
    nora.does("knights-award", knights=elad.pk, glory=10, reason="Last year")
    turning = turn(round_table)
    nora.does("knight-adjust", elad, number="glory", amount=100, way="add", reason="A tourney")
    rolls(round_table.ada, elad, "skill:sword", 3)
    adjusted = "The Narrator adjusts Sir Elad’s Glory."
    assert f"“{adjusted}”" in nora.is_refused("winter-undo-turning", turning=turning)
    nora.does("winter-set-year", year=510)
    open_winter(round_table)
    assert "510 has started" in nora.is_refused("winter-undo-turning", turning=turning)
    assert undo_listed(round_table, Event.objects.get(pk=turning)) == [
        adjusted,
        "The date is changed from The year 497 to The year 510.",
        "The Winter Phase of the year 510 starts.",
    ]
    assert (date(round_table), ages(elad), elad.glory) == ("The year 496", [21], 10)


def test_the_opening_of_a_winter_lists_the_steps_that_were_taken(round_table):
    nora, elad = round_table.nora, knight(round_table)
    it = Wintering(round_table, elad, "aging")
    assert "“Experience" in nora.is_refused("winter-undo-opening", winter=it.winter)
    nora.does("winter-take-back", elad, winter=it.winter, event=round_table.last_event.pk)
    assert "Undo this Winter Phase" in nora.reads("narrator")
    nora.does("winter-undo-opening", winter=it.winter)
    assert "not winter yet" in it.page
    assert "That winter is over" in it.is_refused("experience")
    assert open_winter(round_table) != it.winter


def test_a_step_goes_with_the_later_steps_and_the_turning_but_not_anothers_steps(round_table):
    elad, brun = knight(round_table), knight(round_table, round_table.ben, name="Sir Brun")
    it = Wintering(round_table, elad, "stable")
    economy = round_table.last_event
    it.takes("stable")
    Wintering(round_table, brun, "economy", by=round_table.ben)
    turn(round_table)
    assert undo_listed(round_table, economy) == ["Stable: no horses.", "The year 497 begins."]
    assert (date(round_table), ages(elad, brun)) == ("The year 496", [22, 22])
    it.takes("economy", standard="ordinary")


def test_whoever_entered_play_in_an_undone_year_does_not_live_through_the_old_winter(round_table):
    nora = round_table.nora
    nora.does("cast-from-template", source="bandit", name="Old Wat")
    turning = turn(round_table)
    nora.does("cast-from-template", source="bandit", name="Young Hob")
    newcomer = finished(round_table)
    request = submitted(round_table, newcomer)
    nora.does("answer", request, answer="grant", version=newcomer.version)
    nora.does("winter-undo-turning", turning=turning)
    it = Wintering(round_table, newcomer)
    assert "entered play after this winter" in it.page
    assert "entered play after this winter" in it.is_refused("experience")
    assert "Winter Phase:" not in round_table.ada.reads("campaign")
    nora.does("winter-turn-year", winter=it.winter)
    assert ages(*Knight.objects.all()) == [22, 21, 21]
    turn(round_table)
    assert ages(*Knight.objects.all()) == [23, 22, 22]
