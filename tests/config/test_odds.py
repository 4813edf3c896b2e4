import json

import pytest

from tests.config.outcomes import one_line
from tests.files.uploads import ACTOR

POOL = ("test_dice", "bonus_dice", "penalty_dice", "modifier")


@pytest.fixture
def odds(command):
    def read(*arguments):
        done = command("odds", *arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return read


def test_a_pool_needs_no_database_and_no_data_folder(seneschal, tmp_path):
    done = seneschal("odds", "3D+2B-1D", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    pool = dict(zip(POOL, (3, 2, 1, 0), strict=True))
    assert json.loads(done.stdout) == pool | {"success": "2089/2592"}
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("pool", "difficulty", "success"),
    [
        ("3D+2B", "9", "3727/3888"),
        ("5d6k3", "9", "3727/3888"),
        ("4d6kh3", "18", "7/432"),  # Three or four 6s: 21 throws in 1,296.
        ("4d6+2B # climb", "24", "203/23328"),  # Four 6s or more: 406 throws in 46,656.
        ("2d", "formidable", "1/36"),
        ("1D+1", "6", "1/3"),
        ("1D+2B", "6", "91/216"),  # As typed: bonus dice may outnumber test dice.
        ("2D-2D", "0", "0/1"),
        ("3D", "Easy", "1/1"),
    ],
)
def test_success_is_exact(odds, pool, difficulty, success):
    assert odds(pool, "--difficulty", difficulty)["success"] == success


@pytest.mark.parametrize(
    ("test", "pool"),
    [
        ("Fighting", (4, 0, 0, 0)),
        ("Fighting (Axes)", (5, 3, 0, 0)),
        ("fighting - axes", (5, 3, 0, 0)),
        ("axes", (5, 3, 0, 0)),
        ("Agility", (4, 0, 0, -2)),
        ("Language (Common Tongue)", (2, 0, 0, 0)),
        ("Language (Old Tongue)", (3, 0, 0, 0)),
    ],
)
def test_a_characters_test_has_every_effect_that_needs_no_situation(odds, maerie, test, pool):
    found = odds(test, "--character", maerie(languages={"Old Tongue": 3}))
    assert tuple(found[key] for key in POOL) == pool


def test_injuries_and_wounds_count(odds, maerie):
    found = odds("Will", "--character", maerie(injuries=2, wounds=1))
    assert tuple(found[key] for key in POOL) == (3, 0, 1, -2)


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("Fihgting", "The nearest is Fighting."),
        ("Charm", "Animal Handling (Charm) or Persuasion (Charm)"),
        ("Fighting (Old Tongue)", "There is no test called"),
        ("Language (Dothraki)", "has no language called"),
    ],
)
def test_a_test_that_is_not_on_the_sheet_gets_one_line(command, maerie, test, cause):
    path = maerie(languages={"Old Tongue": 3})
    assert cause in one_line(command("odds", test, "--character", path), 2)


def test_no_odds_are_given_past_a_misspelt_benefit(command, maerie):
    done = command("odds", "Will", "--character", maerie(benefits=["Talneted (Will)"]))
    assert "The nearest is Talented." in one_line(done, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Fighting"], "needs --character"),
        (["2d6+3"], "plain sum"),
        (["3D+"], "cannot be read as dice"),
        (["999D"], "at most"),
        (["3D", "--difficulty", "-1"], "A difficulty is"),
        (["3D", "--difficulty", "tricky"], "A difficulty is"),
    ],
)
def test_what_is_no_pool_gets_one_line(command, arguments, cause):
    assert cause in one_line(command("odds", *arguments), 2)


def test_a_foundry_character_has_odds_too(odds):
    found = odds("Language (Braavosi)", "--character", ACTOR)
    assert found["test_dice"] == 3
