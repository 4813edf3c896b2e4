"""Who cannot roll, who is bedridden, and what stays private."""

import pytest

from files.knights import written
from tests.knights.cast import knight
from tests.knights.play_helpers import rolls


def test_a_maddened_knight_rolls_no_passion(table):
    mad = knight(table, affliction="maddened")
    assert "is maddened" in table.ada.is_refused("knight-roll", mad, stat="passion:Honor")
    assert "Sword" in rolls(table.ada, mad, "skill:sword", 1)
    assert mad.passions["Honor"] == 15


@pytest.mark.parametrize("stat", ["passion:Honor", "trait:valorous", "skill:sword"])
def test_an_unconscious_knight_rolls_only_attributes(table, elad, stat):
    table.ada.does("knight-blow", elad, blow=22)  # 6 of 28 are left, under Unconscious 7.
    assert "is unconscious" in table.ada.is_refused("knight-roll", elad, stat=stat)
    assert "Success" in rolls(table.ada, elad, "attribute:dex", 1)


@pytest.mark.parametrize(("strength", "is_marked"), [(3, True), (4, False)])
def test_an_attribute_of_three_is_marked_bedridden(table, strength, is_marked):
    old = knight(table, attributes={"siz": 14, "dex": 11, "str": strength, "con": 14, "app": 11})
    for page in (table.ada.reads("knight", old), table.nora.reads("screen")):
        assert ("Bedridden: STR is 3" in page) == is_marked


def test_a_critical_shows_as_twenty(table):
    duelist = knight(table, skills={"sword": 15})
    assert "Total 20" in rolls(table.ada, duelist, "skill:sword", 15, 18, against=19)
    assert table.last_event.details["verdict"] == "Wins over a partial success"


@pytest.fixture
def rivals(table):
    alys = knight(table, name="Dame Alys", skills={"sword": 17})
    return alys, knight(table, table.ben, skills={"sword": 10})


def test_a_privately_failed_passion_counts_against_an_opponent_and_stays_private(table, rivals):
    alys, elad = rivals
    rolls(table.ada, alys, "passion:Honor", 16, audience="private")
    terms = {"opponent": alys.pk, "their_stat": "skill:sword"}
    panel = table.ben.reads("knight-panel", elad, stat="skill:sword", **terms)
    assert "Dame Alys’s Sword 17" in panel
    result = rolls(table.ben, elad, "skill:sword", 3, 14, **terms)
    assert table.last_event.details["verdict"] == "Wins"  # 14 fails at 17 - 5.
    for page in (result, table.ben.reads("log"), table.last_event.text):
        assert "disheartened" not in page.lower()
        assert "Sword 12" not in page


@pytest.mark.parametrize(("face", "now"), [(16, 14), (15, 16)])
def test_a_point_of_a_private_passion_roll_is_not_shown_until_the_log_has_it(
    table, rivals, face, now
):
    alys, elad = rivals

    def honor_seen_by(person):
        rows = person.get("knight", alys).context["page"].passions
        return next(each.stat.value for each in rows if each.stat.name == "Honor")

    rolls(table.ada, alys, "passion:Honor", face, audience="private")
    assert [honor_seen_by(each) for each in (table.ada, table.nora, table.ben)] == [now, now, 15]
    terms = {"stat": "skill:sword", "opponent": alys.pk, "their_stat": "passion:Honor"}
    panel = table.ben.reads("knight-panel", elad, **terms)
    assert "Dame Alys’s Honor 15" in panel
    assert f"Honor {now}" not in panel
    assert written(alys, table.ben.seat)["passions"]["Honor"] == 15
    rolls(table.ada, alys, "passion:Honor", 1)
    assert honor_seen_by(table.ben) == now


def test_a_passion_failed_in_the_open_shows_when_she_is_opposed(table, rivals):
    alys, elad = rivals
    rolls(table.ada, alys, "passion:Honor", 16)
    assert "disheartened" in rolls(table.ben, elad, "skill:sword", 3, 14, opponent=alys.pk)


def test_her_own_public_rolls_do_not_name_a_private_passion(table, rivals):
    alys, _ = rivals
    rolls(table.ada, alys, "passion:Honor", 16, audience="private")
    assert "Sword 12" in rolls(table.ada, alys, "skill:sword", 3)
    rolls(table.ada, alys, "trait:valorous", 16, 3)
    rolls(table.ada, alys, "passion:Hospitality", 3, audience="private")
    table.ada.does("knight-inspire", alys, stat="skill:sword")
    assert "Sword 22" in rolls(table.ada, alys, "skill:sword", 3)
    log = table.ben.reads("log")
    assert "disheartened" not in log
    assert "Hospitality" not in log
