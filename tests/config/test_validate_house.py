import json
from pathlib import Path

import pytest

TARN = Path(__file__).with_name("tarn.json")
DERIVED = {
    "invested": {
        "defense": 20 + 10,
        "influence": 20 + 5,
        "lands": 9 + 1 + 7 + 10 + 3,
        "power": 20 + 3 + 2 + 3,
        "wealth": 10 + 10 + 10,
    },
    "fortunes_modifier": -5 + 1 + 5 + 5 + 1,
    "max_status": 5,
}
LEGAL = {"derived": DERIVED, "problems": [], "approvals": []}


@pytest.fixture
def validate_house(command, tmp_path):
    def validate(**changes):
        (path := tmp_path / "house.json").write_text(
            json.dumps(json.loads(TARN.read_text()) | changes)
        )
        return command("validate", path, "--json")

    return validate


def test_a_legal_house_is_printed_for_programs_and_for_people(validate_house, command):
    assert (validate_house().returncode, json.loads(validate_house().stdout)) == (0, LEGAL)
    assert "Defense 30, Influence 25, Lands 30, Power 28" in command("validate", TARN).stdout


def test_a_house_typed_by_hand_means_the_same(validate_house):
    typed = validate_house(
        realm="mountains of the moon",
        resources={"defence": "41", "INFLUENCE": 44.0, "Land": " 38", "law": 18}
        | {"population": 26, "power": 33, "wealth": 31},
        strongholds=["keep", "TOWER"],
        heirs=["First Heir", "Other"],
        banners={"name": "House Scree"},
        domains=[
            {"Terrain": "mountain", "features": "Water - Stream", "holdings": "mine"},
            {
                "terrain": "hills",
                "features": ["Community (Hamlet)", "coast"],
                "holdings": ["port", "Artisan (House Fortunes)", None],
            },
        ],
        units={"training": "trained", "types": ["garrison", "Archer"]},
    )
    assert json.loads(typed.stdout) == LEGAL


def test_only_format_and_name_are_required(command, tmp_path):
    (path := tmp_path / "bare.json").write_text('{"format": "seneschal.house", "name": "Pyle"}')
    done = command("validate", path, "--json")
    derived = json.loads(done.stdout)["derived"]
    assert (done.returncode, derived["fortunes_modifier"], derived["max_status"]) == (0, -30, 2)


@pytest.mark.parametrize(
    ("changes", "rule", "words"),
    [
        (
            {"strongholds": ["Superior Castle"]},
            "over-invested",
            "Defense is 41, but 50 points are invested",
        ),
        (
            {"strongholds": ["Superior Castle"], "stage": "play"},
            "over-invested",
            "50 points are invested",
        ),
        ({"domains": ["Plains"]}, "realm", "no Plains"),
        ({"strongholds": ["Tower"]}, "requirement", "Hall or larger"),
        ({"domains": {"terrain": "Hills", "holdings": ["Mine"] * 3}}, "domain-limit", "Domain 1"),
        ({"domains": {"features": ["Road"]}}, "choice", "needs a terrain"),
        ({"units": {"types": "Scouts"}}, "choice", "needs a training"),
        ({"units": {"training": "Green"}}, "choice", "at least one type"),
        ({"units": {"training": "Green", "types": "Cavalery"}}, "unknown", "nearest is Cavalry"),
        ({"realm": "The Nroth"}, "unknown", "nearest is The North"),
        ({"heirs": ["Tower"]}, "unknown", 'belongs under "strongholds"'),
        ({"banner": ["House Scree"]}, "unknown", 'nearest is "banners"'),
    ],
)
def test_a_broken_rule_is_named(validate_house, changes, rule, words):
    done = validate_house(**changes)
    (problem,) = json.loads(done.stdout)["problems"]
    assert (done.returncode, problem["rule"]) == (1, rule)
    assert words in problem["message"]


def test_an_artisan_of_the_groups_own_needs_approval_and_breaks_no_rule(validate_house):
    done = validate_house(domains={"terrain": "Hills", "holdings": "Artisan (Custom)"})
    assert done.returncode == 0
    assert "Artisan (Custom)" in json.loads(done.stdout)["approvals"][0]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"resources": {"Law": -1}}, "Law must be a whole number"),
        ({"resources": {"Land": 1, "Lands": 2}}, "both 1 and 2"),
        ({"banners": 2}, "banner must be text"),
        ({"units": ["Infantry"]}, "unit 1 must be"),
        ({"domains": [{"terrain": "Hills", "features": ["Road"] * 300}] * 2}, "500 holdings"),
    ],
)
def test_a_house_that_cannot_be_read_names_the_cause(validate_house, changes, cause):
    done = validate_house(**changes)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
