import pytest

from tests.knights.cast import knight
from tests.knights.play_helpers import DEVOUT, ROMANTIC, TORN, rolls
from tests.table import rolling, text


def test_the_panel_gives_the_exact_chances_with_a_modifier(round_table, elad):
    panel = round_table.ada.reads("knight-panel", elad, stat="skill:sword", modifier=13)
    assert "Critical20% Success80% Failure0% Fumble0%" in panel.replace("%", "% ").replace(
        "  ", " "
    )
    assert "Critical" in rolls(round_table.ada, elad, "skill:sword", 17, modifier=13)


@pytest.mark.parametrize(
    ("face", "told", "checks"),
    [
        (15, "as very Valorous", ["trait:valorous"]),
        (14, "Ask for an experience check", []),
        (20, "as Cowardly", ["trait:cowardly"]),
    ],
)
def test_a_traits_critical_checks_it_and_a_fumble_its_opposite(
    round_table, elad, face, told, checks
):
    assert told in rolls(round_table.ada, elad, "trait:valorous", face)
    assert elad.checks == checks


@pytest.mark.parametrize(
    ("face", "told"), [(5, "must play the character as Cowardly"), (6, "chooses freely")]
)
def test_a_failed_trait_rolls_its_opposite_for_no_check(round_table, elad, face, told):
    result = rolls(round_table.ada, elad, "trait:valorous", 16, face, audience="private")
    assert told in result
    assert "a check" not in result
    assert elad.checks == []
    second = round_table.last_event
    assert (second.follows.details["stat"], second.audience) == ("trait:valorous", "private")


@pytest.mark.parametrize(
    ("face", "sword", "inspired", "honor"), [(3, 10, 20, 15), (15, 10, 30, 16), (15, 22, 44, 16)]
)
def test_a_passion_inspires_one_skill_until_the_scene_ends(
    round_table, face, sword, inspired, honor
):
    elad = knight(round_table, skills={"sword": sword, "battle": 10})
    rolls(round_table.ada, elad, "passion:Honor", face)
    assert (elad.passions["Honor"], elad.checks) == (honor, ["passion:Honor"])
    assert "not a skill" in round_table.ada.is_refused("knight-inspire", elad, stat="trait:just")
    round_table.ada.does("knight-inspire", elad, stat="skill:sword")
    round_table.ada.is_refused("knight-inspire", elad, stat="skill:battle")
    assert f"Sword {inspired}" in rolls(round_table.ada, elad, "skill:sword", 1)
    assert "Battle 10" in rolls(round_table.ada, elad, "skill:battle", 1)
    round_table.nora.does("pass-time", span="scene")
    assert f"Sword {sword}" in rolls(round_table.ada, elad, "skill:sword", 1)


def test_failing_an_inspired_task_forces_one_aging_roll_even_on_the_young(round_table):
    lover = knight(round_table, **ROMANTIC)
    before = dict(lover.attributes)
    # A 4 on 2d6 is two losses: a 2 takes DEX, and a 6 nothing.
    with rolling(1, 3, 2, 6):
        assert "DEX −1" in text(round_table.ada.does("knight-fail-task", lover))
    lover.refresh_from_db()
    assert (lover.attributes, lover.age) == (before | {"dex": before["dex"] - 1}, 21)
    assert "not inspired" in round_table.ada.is_refused("knight-fail-task", lover)


def test_a_failed_passion_disheartens_for_the_scene_and_then_brings_melancholy(round_table, elad):
    rolls(round_table.ada, elad, "passion:Honor", 16)
    assert (elad.passions["Honor"], elad.checks) == (14, [])
    assert "Sword 5" in rolls(round_table.ada, elad, "skill:sword", 1)
    round_table.nora.does("pass-time", span="day")
    assert "Sword 10" in rolls(round_table.ada, elad, "skill:sword", 1)
    assert elad.affliction == "melancholy"


def test_madness_lasts_until_the_narrator_ends_it(round_table, elad):
    rolls(round_table.ada, elad, "passion:Honor", 20)
    assert elad.passions["Honor"] == 14
    round_table.nora.does("pass-time", span="day")
    assert "Maddened" in round_table.ada.reads("knight", elad)
    round_table.nora.does("knight-restore", elad)
    assert round_table.last_event.text == "Sir Elad is no longer maddened."


def test_a_secret_roll_leaves_no_trace_for_the_player(round_table, elad):
    before = round_table.ada.reads("knight", elad)
    rolls(round_table.nora, elad, "passion:Honor", 15, audience="secret")
    assert round_table.ada.reads("knight", elad) == before
    assert round_table.ada.get("knight-last-roll", elad).status_code == 422
    with rolling(15):
        round_table.ada.is_refused("knight-roll", elad, stat="passion:Honor", audience="secret")


def test_a_private_roll_is_kept_from_the_other_players(round_table, elad):
    before = round_table.ben.reads("knight", elad)
    rolls(round_table.ada, elad, "passion:Honor", 3, audience="private")
    round_table.ada.does("knight-inspire", elad, stat="skill:sword")
    assert round_table.ben.reads("knight", elad) == before


def test_a_romantic_rolls_again_once_a_meeting_and_the_opponents_die_stands(round_table):
    lover = knight(round_table, **ROMANTIC)
    assert "Romantic: roll again" in rolls(round_table.ada, lover, "skill:sword", 2, 9, against=12)
    with rolling(10):
        again = round_table.ada.does("knight-roll-again", lover, event=round_table.last_event.pk)
    assert "Wins over a partial success" in text(again)
    assert "roll again" not in rolls(round_table.ada, lover, "skill:sword", 2)
    assert "already" in round_table.ada.is_refused(
        "knight-roll-again", lover, event=round_table.last_event.pk
    )
    round_table.nora.does("knights-meeting")
    round_table.nora.does("real-dice", allowed="true")
    offer = "your d20. Romantic: roll again"
    assert offer in rolls(round_table.ada, lover, "skill:sword", 2)


@pytest.mark.parametrize(
    "change",
    [
        {"inspiration": {"passion": "Love (family)", "skill": "skill:sword"}},
        {"inspiration": {"passion": "Love (Adwen)", "skill": "skill:battle"}},
        {"passions": {"Love (Adwen)": 15}},
        {"traits": {}},
    ],
)
def test_only_a_romantics_roll_that_a_notable_love_inspired_is_made_again(round_table, change):
    lover = knight(round_table, **ROMANTIC | change)
    rolls(round_table.ada, lover, "skill:sword", 2)
    first = round_table.last_event
    round_table.ada.is_refused("knight-roll-again", lover, event=first.pk)
    assert round_table.last_event == first


def test_another_knight_opposes_with_their_own_value(round_table, elad):
    rival = knight(round_table, round_table.ben, name="Sir Bors", skills={"sword": 18})
    terms = {"opponent": rival.pk, "their_modifier": 5}
    # A critical beats 16 of Sir Bors's faces, and 5 to 9 beat 1 to 5 of them: 31 in 400.
    assert "7.75%to win" in round_table.ada.reads("knight-panel", elad, stat="skill:sword", **terms)
    result = rolls(round_table.ada, elad, "skill:sword", 9, 7, **terms)
    assert "Sir Bors’s Sword 23" in result
    assert "Sir Elad: Loses, with a partial success" in result


@pytest.mark.parametrize(
    ("fields", "dice", "total"),
    [({}, 5, 10), (DEVOUT, 5, 12), (TORN | {"picks": ["pugnacious"]}, 6, 12)],
)
def test_damage_has_the_bonuses_of_ideals_on_foot_and_on_a_horse(round_table, fields, dice, total):
    elad = knight(round_table, **fields)
    horse = elad.belongings.create(kind="horse", name="Charger", number=6)
    with rolling(*[2] * dice):
        round_table.ada.does("knight-damage", elad)
    assert round_table.last_event.text == f"Damage: {total}."
    with rolling(*[2] * (dice + 1)):
        round_table.ada.does("knight-damage", elad, horse=horse.pk)
    assert round_table.last_event.text == f"Damage when riding Charger: {total + 2}."
