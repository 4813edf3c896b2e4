"""Taking back the opening of a winter, and the turning of a year."""

from knights.models import Knight
from knights.services.year import latest_season
from tests.knights.cast import knight
from tests.knights.drafts import finished, submitted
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
    foe = knight(round_table, nora, name="Sir Gorm", is_hidden=True)
    it = Wintering(round_table, elad, "economy")
    turning = turn(round_table)
    assert (ages(elad, brun, foe), brun.affliction) == ([22, 22, 22], "melancholy")
    nora.does("winter-undo-turning", turning=turning)
    assert (ages(elad, brun, foe), brun.affliction) == ([22, 21, 21], "disheartened")
    assert (date(round_table), round_table.campaign.day) == ("The year 496", 0)
    assert "Gorm" not in round_table.ada.reads("log")
    assert "496 is open" in nora.is_refused("winter-undo-turning", turning=turning)
    it.takes("economy", standard="rich")
    turn(round_table)
    assert "no longer the latest" in nora.is_refused("winter-undo-turning", turning=turning)
    assert (date(round_table), ages(elad, brun, foe)) == ("The year 497", [22, 22, 22])


def test_a_year_stands_while_something_later_depends_on_it(round_table):
    nora, elad = round_table.nora, knight(round_table)
    turning = turn(round_table)

    def refusal():
        return nora.is_refused("winter-undo-turning", turning=turning)

    nora.does("knight-adjust", elad, number="glory", amount=100, way="add", reason="A tourney")
    named = "Sir Elad (“The Narrator adjusts Sir Elad’s Glory.”)"
    assert named in refusal()
    assert named in nora.reads("screen")
    nora.does("undo-event", round_table.last_event, reason="Too soon")
    nora.does("winter-set-year", year=510)
    assert "Set it to the year 497" in refusal()
    nora.does("winter-set-year", year=497)
    newcomer = finished(round_table)
    request = submitted(round_table, newcomer)
    nora.does("answer", request, answer="grant", version=newcomer.version)
    assert f"{newcomer} entered play" in refusal()
    nora.does("archive-subject", subject=newcomer.pk)
    winter = open_winter(round_table)
    assert "497 is open" in refusal()
    nora.does("winter-undo-opening", winter=winter)
    nora.does("winter-undo-turning", turning=turning)
    assert (date(round_table), ages(elad, newcomer)) == ("The year 496", [21, 21])


def test_a_winter_is_taken_back_only_while_no_step_stands(round_table):
    nora, elad = round_table.nora, knight(round_table)
    it = Wintering(round_table, elad, "aging")
    assert "Undo the opening" not in nora.reads("screen")
    assert "Sir Elad (“Experience" in nora.is_refused("winter-undo-opening", winter=it.winter)
    nora.does("winter-take-back", elad, winter=it.winter, event=round_table.last_event.pk)
    assert "Undo the opening" in nora.reads("screen")
    nora.does("winter-undo-opening", winter=it.winter)
    assert "not winter yet" in it.page
    assert "That winter is over" in it.is_refused("experience")
    assert open_winter(round_table) != it.winter


def test_a_quick_foe_of_the_new_year_does_not_live_through_the_old_winter(round_table):
    nora = round_table.nora
    nora.does("cast-from-template", source="bandit", name="Old Wat")
    turning = turn(round_table)
    nora.does("cast-from-template", source="bandit", name="Young Hob")
    wat, hob = Knight.objects.all()
    refusal = nora.is_refused("winter-undo-turning", turning=turning)
    assert "Young Hob entered play since" in refusal
    assert "Wat" not in refusal
    nora.does("archive-subject", subject=hob.pk)
    nora.does("winter-undo-turning", turning=turning)
    turn(round_table)
    assert ages(wat, hob) == [22, 21]
