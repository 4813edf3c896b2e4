"""The Narrator's screen: time, Destiny and awards."""

from dataclasses import replace

from characters.models import Character
from tests.table import KNIGHT


def numbers(*names):
    return list(Character.objects.filter(state="approved").values_list(*names))


def test_the_whole_party_is_every_players_character_in_play(table):
    table.character(), table.character(player=table.ben), table.character(player=table.nora)
    draft = table.blank()
    Character.objects.update(coin=0)
    table.nora.does("party-award", whole_party="true", xp=4, glory=1, gd=2, reason="The ford")
    assert numbers("xp", "glory", "coin") == [(4, 1, 23_520), (4, 1, 23_520), (0, 0, 0)]
    assert Character.objects.get(pk=draft.pk).xp == 0
    event = table.last_event
    assert (event.text, event.note) == ("Ser Aldo is awarded 4 XP, 1 Glory and 2 gd.", "The ford")


def test_those_ticked_are_awarded_once_each(table):
    ada, _, own = (table.character(player=each) for each in (table.ada, table.ben, table.nora))
    table.nora.does("party-award", characters=[ada.pk, own.pk], xp=2, reason="A duel")
    assert numbers("xp") == [(2,), (0,), (2,)]
    table.nora.does(
        "party-award", characters=[ada.pk, own.pk], whole_party="true", xp=1, reason="A feast"
    )
    assert numbers("xp") == [(3,), (1,), (3,)]


def test_an_award_needs_no_reason(table):
    table.character()
    table.nora.does("party-award", whole_party="true", xp=3, reason="")
    assert numbers("xp") == [(3,)]


def test_an_award_needs_someone_and_something(table):
    knight, draft = table.character(), table.blank()
    for award, why in [
        ({"xp": 1, "reason": "A duel"}, "Tick at least one"),
        ({"characters": knight.pk, "reason": "A duel"}, "Enter some XP"),
        ({"characters": [knight.pk, draft.pk], "xp": 1, "reason": "A duel"}, "no longer in play"),
    ]:
        assert why in table.nora.is_refused("party-award", **award)
    assert numbers("xp") == [(0,)]


def test_spent_destiny_comes_back_and_burned_destiny_does_not(table):
    table.character(), table.character(replace(KNIGHT, name="Ser Bryn"), table.ben)
    Character.objects.update(destiny=1, destiny_spent=2, destiny_burned=1)
    assert "Ser Bryn has spent 2 Destiny Points." in table.nora.reads("narrator")
    table.nora.does("party-refresh-destiny")
    assert numbers("destiny", "destiny_spent", "destiny_burned") == [(3, 0, 1)] * 2
    assert "Nobody has spent" in table.nora.is_refused("party-refresh-destiny")


def test_a_scene_mends_damage_but_not_injuries_and_takes_no_day(table):
    table.character()
    Character.objects.update(damage=3, injuries=1)
    table.nora.does("pass-time", span="scene")
    assert numbers("damage", "injuries") == [(0, 1)]
    assert "day 1 " in table.nora.reads("narrator")


def test_ending_the_month_passes_only_the_days_that_are_left_of_it(table):
    table.nora.does("pass-time", span="day")
    table.nora.does("pass-time", span="day", days=7)
    assert "day 9 " in table.nora.reads("narrator")
    month = table.campaign.month
    table.nora.does("end-month", month=month)
    table.campaign.refresh_from_db()
    assert (table.campaign.day, table.campaign.month) == (30, month + 1)
    assert f"{table.campaign.date} · day 1 " in table.nora.reads("narrator")
