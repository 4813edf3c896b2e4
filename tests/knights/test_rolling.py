import pytest

from tests.knights.cast import knight
from tests.knights.play_helpers import DEVOUT, ROMANTIC, TORN, rolls
from tests.table import rolling, text


def test_the_panel_gives_the_exact_chances_with_a_modifier(table, elad):
    panel = table.ada.reads("knight-panel", elad, stat="skill:sword", modifier=13)
    assert "Critical20% Success80% Failure0% Fumble0%" in panel.replace("%", "% ").replace(
        "  ", " "
    )
    assert "Critical" in rolls(table.ada, elad, "skill:sword", 17, modifier=13)


@pytest.mark.parametrize(
    ("face", "told", "checks"),
    [
        (15, "Acts strongly Valorous", ["trait:valorous"]),
        (14, "ask for a check", []),
        (20, "Acts Cowardly", ["trait:cowardly"]),
    ],
)
def test_a_traits_critical_checks_it_and_a_fumble_its_opposite(table, elad, face, told, checks):
    assert told in rolls(table.ada, elad, "trait:valorous", face)
    assert elad.checks == checks


@pytest.mark.parametrize(("face", "told"), [(5, "Must act Cowardly"), (6, "a free choice")])
def test_a_failed_trait_rolls_its_opposite_for_no_check(table, elad, face, told):
    result = rolls(table.ada, elad, "trait:valorous", 16, face, audience="private")
    assert told in result
    assert "a check" not in result
    assert elad.checks == []
    second = table.last_event
    assert (second.follows.details["stat"], second.audience) == ("trait:valorous", "private")


@pytest.mark.parametrize(
    ("face", "sword", "inspired", "honor"), [(3, 10, 20, 15), (15, 10, 30, 16), (15, 22, 44, 16)]
)
def test_a_passion_inspires_one_skill_until_the_scene_ends(table, face, sword, inspired, honor):
    elad = knight(table, skills={"sword": sword, "battle": 10})
    rolls(table.ada, elad, "passion:Honor", face)
    assert (elad.passions["Honor"], elad.checks) == (honor, ["passion:Honor"])
    assert "not a skill" in table.ada.is_refused("knight-inspire", elad, stat="trait:just")
    table.ada.does("knight-inspire", elad, stat="skill:sword")
    table.ada.is_refused("knight-inspire", elad, stat="skill:battle")
    assert f"Sword {inspired}" in rolls(table.ada, elad, "skill:sword", 1)
    assert "Battle 10" in rolls(table.ada, elad, "skill:battle", 1)
    table.nora.does("pass-time", span="scene")
    assert f"Sword {sword}" in rolls(table.ada, elad, "skill:sword", 1)


def test_failing_an_inspired_task_forces_one_aging_roll_even_on_the_young(table):
    lover = knight(table, **ROMANTIC)
    before = dict(lover.attributes)
    # A 4 on 2d6 is two losses: a 2 takes DEX, and a 6 nothing.
    with rolling(1, 3, 2, 6):
        assert "DEX −1" in text(table.ada.does("knight-fail-task", lover))
    lover.refresh_from_db()
    assert (lover.attributes, lover.age) == (before | {"dex": before["dex"] - 1}, 21)
    assert "not inspired" in table.ada.is_refused("knight-fail-task", lover)


def test_a_failed_passion_disheartens_for_the_scene_and_then_brings_melancholy(table, elad):
    rolls(table.ada, elad, "passion:Honor", 16)
    assert (elad.passions["Honor"], elad.checks) == (14, [])
    assert "Sword 5" in rolls(table.ada, elad, "skill:sword", 1)
    table.nora.does("pass-time", span="day")
    assert "Sword 10" in rolls(table.ada, elad, "skill:sword", 1)
    assert elad.affliction == "melancholy"


def test_madness_lasts_until_the_narrator_ends_it(table, elad):
    rolls(table.ada, elad, "passion:Honor", 20)
    assert elad.passions["Honor"] == 14
    table.nora.does("pass-time", span="day")
    assert "Maddened" in table.ada.reads("knight", elad)
    table.nora.does("knight-restore", elad)
    assert table.last_event.text == "Sir Elad is no longer maddened."


def test_a_secret_roll_leaves_no_trace_for_the_player(table, elad):
    before = table.ada.reads("knight", elad)
    rolls(table.nora, elad, "passion:Honor", 15, audience="secret")
    assert table.ada.reads("knight", elad) == before
    assert table.ada.get("knight-last-roll", elad).status_code == 422
    with rolling(15):
        table.ada.is_refused("knight-roll", elad, stat="passion:Honor", audience="secret")


def test_a_private_roll_is_kept_from_the_other_players(table, elad):
    before = table.ben.reads("knight", elad)
    rolls(table.ada, elad, "passion:Honor", 3, audience="private")
    table.ada.does("knight-inspire", elad, stat="skill:sword")
    assert table.ben.reads("knight", elad) == before


def test_a_romantic_rolls_again_once_a_meeting_and_the_opponents_die_stands(table):
    lover = knight(table, **ROMANTIC)
    assert "Romantic: roll again" in rolls(table.ada, lover, "skill:sword", 2, 9, against=12)
    with rolling(10):
        again = table.ada.does("knight-roll-again", lover, event=table.last_event.pk)
    assert "Wins over a partial success" in text(again)
    assert "roll again" not in rolls(table.ada, lover, "skill:sword", 2)
    assert "already" in table.ada.is_refused("knight-roll-again", lover, event=table.last_event.pk)
    table.nora.does("knights-meeting")
    table.nora.does("real-dice", allowed="true")
    offer = "1 face of a d20. Put spaces, commas or dots between. Romantic: roll again"
    assert offer in rolls(table.ada, lover, "skill:sword", 2)


@pytest.mark.parametrize(
    "change",
    [
        {"inspiration": {"passion": "Love (family)", "skill": "skill:sword"}},
        {"inspiration": {"passion": "Love (Adwen)", "skill": "skill:battle"}},
        {"passions": {"Love (Adwen)": 15}},
        {"traits": {}},
    ],
)
def test_only_a_romantics_roll_that_a_notable_love_inspired_is_made_again(table, change):
    lover = knight(table, **ROMANTIC | change)
    rolls(table.ada, lover, "skill:sword", 2)
    first = table.last_event
    table.ada.is_refused("knight-roll-again", lover, event=first.pk)
    assert table.last_event == first


def test_another_knight_opposes_with_their_own_value(table, elad):
    rival = knight(table, table.ben, name="Sir Bors", skills={"sword": 18})
    terms = {"opponent": rival.pk, "their_modifier": 5}
    # A critical beats 16 of Sir Bors's faces, and 5 to 9 beat 1 to 5 of them: 31 in 400.
    assert "7.75%to win" in table.ada.reads("knight-panel", elad, stat="skill:sword", **terms)
    result = rolls(table.ada, elad, "skill:sword", 9, 7, **terms)
    assert "Sir Bors’s Sword 23" in result
    assert "Loses, with a partial success" in result


@pytest.mark.parametrize(
    ("fields", "dice", "total"),
    [({}, 5, 10), (DEVOUT, 5, 12), (TORN | {"picks": ["pugnacious"]}, 6, 12)],
)
def test_damage_has_the_bonuses_of_ideals_on_foot_and_on_a_horse(table, fields, dice, total):
    elad = knight(table, **fields)
    horse = elad.belongings.create(kind="horse", name="Charger", number=6)
    with rolling(*[2] * dice):
        table.ada.does("knight-damage", elad)
    assert table.last_event.text == f"Damage: {total}."
    with rolling(*[2] * (dice + 1)):
        table.ada.does("knight-damage", elad, horse=horse.pk)
    assert table.last_event.text == f"Damage on Charger: {total + 2}."
