import json

import pytest

from tests.config.outcomes import one_line

DERIVED = {
    "combat_defense": 4 + 3 + 4 - 2,
    "defensive_bonus": 1 + 1,
    "health": 3 * 3 + 1,
    "intrigue_defense": 4 + 3 + 2,
    "composure": 3 * 3,
    "armor_rating": 3,
    "movement": 4,
    "sprint": 16,
    "destiny": 4 - 3,
}
LEGAL = {"derived": DERIVED, "problems": [], "approvals": []}


@pytest.fixture
def character_report(command):
    def read(path):
        done = command("validate", path, "--json")
        found = json.loads(done.stdout)
        assert done.returncode == (1 if found["problems"] else 0)
        return found

    return read


def test_a_legal_character_needs_no_database_and_no_data_folder(seneschal, maerie, tmp_path):
    done = seneschal("validate", maerie(), "--json", DATABASE_URL="nonsense")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == LEGAL
    assert not (tmp_path / "data").exists()


def test_a_name_with_accents_is_printed_on_a_terminal_without_them(seneschal, maerie):
    done = seneschal("validate", maerie(name="Zoë"), PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Zo\\xeb" in done.stdout


def test_only_format_and_name_are_required(character_report, tmp_path):
    (path := tmp_path / "bare.json").write_text('{"format": "seneschal.character", "name": "Wat"}')
    derived = character_report(path)["derived"]
    assert (derived["health"], derived["combat_defense"]) == (6, 6)
    assert "destiny" not in derived


def test_dents_come_off_armor_rating_and_defensive(character_report, maerie):
    worn = [
        {"name": "Hard Leather", "place": "ready", "dents": 1},
        {"name": "Shield", "dents": "1"},
    ]
    found = character_report(maerie(possessions=worn, weapons=["Shield"]))
    assert (found["derived"]["armor_rating"], found["derived"]["defensive_bonus"]) == (3 - 1, 2 - 1)
    assert found["problems"] == []


def test_the_armor_that_is_named_is_worn_though_possessions_list_it_too(character_report, maerie):
    found = character_report(maerie(possessions=[{"name": "Hard Leather", "dents": 1}]))
    assert found["derived"]["armor_rating"] == 3 - 1


def test_armor_that_is_both_worn_and_stored_gets_one_line(command, maerie):
    done = command("validate", maerie(possessions=[{"name": "Hard Leather", "place": "stored"}]))
    assert "put away" in one_line(done, 2)


def test_wear_on_a_thing_that_cannot_have_it_is_reported(character_report, maerie):
    worn = [{"name": "Mule", "dents": 1}, {"name": "Mail", "dents": 0, "notches": 1}]
    mule, mail = (
        each["message"] for each in character_report(maerie(possessions=worn))["problems"]
    )
    assert mule.startswith('Mule has "dents"')
    assert mail.startswith('Mail has "notches"')


def test_names_and_numbers_typed_by_hand_mean_the_same(character_report, maerie):
    typed = maerie(
        stage="Creation",
        age=" adult",
        specialties={
            "AWARENESS": {"notice": "2B"},
            "endurance": {"Résilience": "1"},
            "fighting": {"axes": "3 b", "Pole-Arms": 0},
            "Survival": {"Hunt": 2.0},
        },
        benefits=["axe-fighter i", "TOUGH", "expertise (axes)"],
        drawbacks="Flaw: persuasion",
        armor="leather, hard",
        injuries="",
        wounds=None,
    )
    assert character_report(typed) == LEGAL


def test_a_flaw_goes_by_its_own_name(character_report, maerie):
    found = character_report(maerie(drawbacks=["Clumsy"]))
    assert found["problems"] == []
    assert found["derived"]["combat_defense"] == DERIVED["combat_defense"] - 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_means_the_same(character_report, maerie, encoding):
    path = maerie()
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert character_report(path) == LEGAL


@pytest.mark.parametrize(
    ("changes", "nearest"),
    [
        ({"wepons": []}, '"weapons"'),
        ({"abilities": {"Fihgting": 3}}, "Fighting"),
        ({"specialties": {"Fighting": {"Ride": 1}}}, "Animal Handling (Ride)"),
        ({"benefits": ["Tuogh"]}, "Tough"),
        ({"benefits": ["Naive"]}, "Naïve, which belongs in the other list"),
        ({"benefits": ["Expertise (Lnog Blades)"]}, "Fighting (Long Blades)"),
        ({"weapons": ["Bukler"]}, "Buckler"),
        ({"age": "Adlut"}, "Adult"),
    ],
)
def test_an_unknown_name_is_reported_with_the_nearest(character_report, maerie, changes, nearest):
    found = character_report(maerie(**changes))
    (unknown,) = [each for each in found["problems"] if each["rule"] == "unknown"]
    assert unknown["message"].endswith(f"The nearest is {nearest}.")
    assert found["derived"].keys() == DERIVED.keys()


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({"specialties": {"Fighting": {"Axes": 3}}, "benefits": ["Tough"]}, {"requirement"}),
        ({"benefits": [], "specialties": {"Will": {"Courage": 4}}}, {"specialty-cap"}),
        ({"benefits": ["Talented"]}, {"choice"}),
        ({"benefits": ["Expertise (Charm)"]}, {"choice"}),
        ({"benefits": ["Tough", "Tough"]}, {"repeat"}),
        ({"abilities": {"Fighting": 8}}, {"ability-cap"}),
        ({"drawbacks": ["Flaw (Warfare)"] * 2}, {"flaw-cap"}),
        ({"abilities": {"Fighting": 7, "Will": 7, "Status": 7}, "drawbacks": []}, set()),
    ],
)
def test_in_play_only_the_lasting_rules_apply(character_report, maerie, changes, rules):
    assert {
        each["rule"] for each in character_report(maerie(stage="play", **changes))["problems"]
    } == rules


def test_at_creation_the_budgets_apply_too(character_report, maerie):
    path = maerie(abilities={"Fighting": 7, "Will": 7, "Status": 7}, drawbacks=[])
    rules = {each["rule"] for each in character_report(path)["problems"]}
    assert rules == {"ability-xp", "status-cap", "required-drawback"}


def test_needing_the_narrators_approval_breaks_no_rule(character_report, maerie):
    found = character_report(maerie(benefits=["Head of House"]))
    assert found["problems"] == []
    assert "Head of House" in found["approvals"][0]


def test_people_are_told_in_words(command, maerie):
    done = command("validate", maerie(benefits=["Talented"]))
    assert done.returncode == 1
    assert done.stdout.startswith("Maerie Stone\n")
    assert "Talented needs a choice" in done.stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"[]", "one JSON object"),
        (b'{"name": "Wat",\n}', "comma"),
        ("{“name”: “Wat”}".encode(), "straight double quotation marks"),
        (b'// Wat\n{"name": "Wat"}', "no comments"),
        (b'{"name": "Wat"', "ends before"),
        (b'{"name": Wat}', 'column 10: Expecting value at "Wat}"'),
        (b'{"name": "Ren\xe9e"}', "UTF-8"),
        (b'{"name": "Wat", "Name": "Pate"}', "twice"),
        (b'{"name": "Wat"}', '"format" is missing'),
        pytest.param(b"[" * 100_000, "nested", id="deep"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_line(command, tmp_path, content, cause):
    (path := tmp_path / "wat.json").write_bytes(content)
    assert cause in one_line(command("validate", path, "--json"), 2)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, '"name" is missing'),
        ({"name": "Wat\0"}, "not text"),
        ({"version": 2}, "newer Seneschal"),
        ({"age": 30}, "not a number of years"),
        ({"abilities": {"Will": -1}}, "Will must be a whole number"),
        ({"abilities": {"Will": 2.5}}, "Will must be a whole number"),
        ({"abilities": {"Language": 3}, "languages": {"Common Tongue": 4}}, "both 3 and 4"),
        ({"languages": {"": 2}}, "no name"),
        ({"specialties": {"Axes": 2}}, "grouped by ability"),
        ({"armor": ["Mail", "Scale"]}, "one suit"),
    ],
)
def test_a_value_of_the_wrong_shape_gets_one_line(command, maerie, changes, cause):
    assert cause in one_line(command("validate", maerie(**changes)), 2)


def test_a_missing_file_gets_one_line(command, tmp_path):
    assert "No such file" in one_line(command("validate", tmp_path / "absent.json"), 2)
