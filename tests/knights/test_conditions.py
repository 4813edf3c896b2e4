"""Who cannot roll, who is bedridden, and what stays private."""

import pytest

from families.kin import Kin
from files.knights import written
from tests.knights.cast import knight
from tests.knights.play_helpers import rolls
from tests.table import text


def test_a_maddened_knight_rolls_no_passion(round_table):
    mad = knight(round_table, affliction="maddened")
    assert "is maddened" in round_table.ada.is_refused("knight-roll", mad, stat="passion:Honor")
    assert "Sword" in rolls(round_table.ada, mad, "skill:sword", 1)
    assert mad.passions["Honor"] == 15


@pytest.mark.parametrize("stat", ["passion:Honor", "trait:valorous", "skill:sword"])
def test_an_unconscious_knight_rolls_only_attributes(round_table, elad, stat):
    round_table.ada.does("knight-blow", elad, blow=22)  # 6 of 28 are left, under Unconscious 7.
    assert "is unconscious" in round_table.ada.is_refused("knight-roll", elad, stat=stat)
    assert "Success" in rolls(round_table.ada, elad, "attribute:dex", 1)


@pytest.mark.parametrize(("strength", "is_marked"), [(3, True), (4, False)])
def test_an_attribute_of_three_is_marked_bedridden(round_table, strength, is_marked):
    old = knight(
        round_table, attributes={"siz": 14, "dex": 11, "str": strength, "con": 14, "app": 11}
    )
    for page in (round_table.ada.reads("knight", old), round_table.nora.reads("narrator")):
        assert ("Bedridden: STR is 3" in page) == is_marked


def test_a_critical_shows_as_twenty(round_table):
    duelist = knight(round_table, skills={"sword": 15})
    assert "Total 20" in rolls(round_table.ada, duelist, "skill:sword", 15, 18, against=19)
    assert round_table.last_event.details["verdict"] == "Wins over a partial success"


@pytest.fixture
def rivals(round_table):
    alys = knight(round_table, name="Dame Alys", skills={"sword": 17})
    return alys, knight(round_table, round_table.ben, skills={"sword": 10})


def test_a_privately_failed_passion_counts_against_an_opponent_and_stays_private(
    round_table, rivals
):
    alys, elad = rivals
    rolls(round_table.ada, alys, "passion:Honor", 16, audience="private")
    terms = {"opponent": alys.pk, "their_stat": "skill:sword"}
    panel = round_table.ben.reads("knight-panel", elad, stat="skill:sword", **terms)
    assert "Dame Alys’s Sword 17" in panel
    result = rolls(round_table.ben, elad, "skill:sword", 3, 14, **terms)
    assert round_table.last_event.details["verdict"] == "Wins"  # 14 fails at 17 - 5.
    for page in (result, round_table.ben.reads("log"), round_table.last_event.text):
        assert "disheartened" not in page.lower()
        assert "Sword 12" not in page


@pytest.mark.parametrize(("face", "now"), [(16, 14), (15, 16)])
def test_a_point_of_a_private_passion_roll_is_not_shown_until_the_log_has_it(
    round_table, rivals, face, now
):
    alys, elad = rivals

    def honor_seen_by(person):
        rows = person.get("knight", alys).context["page"].passions
        return next(each.stat.value for each in rows if each.stat.name == "Honor")

    rolls(round_table.ada, alys, "passion:Honor", face, audience="private")
    assert [
        honor_seen_by(each) for each in (round_table.ada, round_table.nora, round_table.ben)
    ] == [now, now, 15]
    terms = {"stat": "skill:sword", "opponent": alys.pk, "their_stat": "passion:Honor"}
    panel = round_table.ben.reads("knight-panel", elad, **terms)
    assert "Dame Alys’s Honor 15" in panel
    assert f"Honor {now}" not in panel
    ben = round_table.ben.seat
    assert written(alys, ben, Kin.of(ben))["passions"]["Honor"] == 15
    rolls(round_table.ada, alys, "passion:Honor", 1)
    assert honor_seen_by(round_table.ben) == now


def test_a_passion_failed_in_the_open_shows_when_she_is_opposed(round_table, rivals):
    alys, elad = rivals
    rolls(round_table.ada, alys, "passion:Honor", 16)
    assert "disheartened" in rolls(round_table.ben, elad, "skill:sword", 3, 14, opponent=alys.pk)


def test_her_own_public_rolls_do_not_name_a_private_passion(round_table, rivals):
    alys, _ = rivals
    rolls(round_table.ada, alys, "passion:Honor", 16, audience="private")
    assert "Sword 12" in rolls(round_table.ada, alys, "skill:sword", 3)
    rolls(round_table.ada, alys, "trait:valorous", 16, 3)
    rolls(round_table.ada, alys, "passion:Hospitality", 3, audience="private")
    round_table.ada.does("knight-inspire", alys, stat="skill:sword")
    assert "Sword 22" in rolls(round_table.ada, alys, "skill:sword", 3)
    log = round_table.ben.reads("log")
    assert "disheartened" not in log
    assert "Hospitality" not in log


@pytest.mark.parametrize(("first", "second"), [("private", "public"), ("public", "private")])
def test_inspiration_is_as_private_as_the_latest_roll_that_gave_it(
    round_table, rivals, first, second
):
    alys, _ = rivals
    rolls(round_table.ada, alys, "passion:Honor", 3, audience=first)
    rolls(round_table.ada, alys, "passion:Hospitality", 3, audience=second)
    round_table.ada.does("knight-inspire", alys, stat="skill:sword")
    assert "Sword 27" in rolls(round_table.ada, alys, "skill:sword", 3)
    assert ("inspired by Hospitality" in round_table.ben.reads("log")) == (second == "public")


@pytest.mark.parametrize(
    ("blow", "must_roll", "is_major"), [(13, False, False), (14, True, True), (28, False, False)]
)
def test_a_blow_offers_the_rolls_that_it_calls_for(round_table, elad, blow, must_roll, is_major):
    result = text(round_table.ada.does("knight-blow", elad, blow=blow))  # SIZ and CON are 14.
    assert ("On foot: roll DEX" in result, "Major Wound:" in result) == (must_roll, is_major)
    assert ("Above 14 (your Hit Points)" in result) == must_roll
    assert ("Mortal Wound" in result) == (blow == 28)
