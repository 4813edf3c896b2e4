import json

import pytest

from tests.config.outcomes import one_line

BRAN = {
    "format": "seneschal.knight",
    "name": "Sir Bran",
    "stage": "creation",
    "religion": "Roman Christian",
    "attributes": {"SIZ": 14, "DEX": 12, "STR": 13, "CON": 12, "APP": 16},
    "traits": {"Chaste": 16, "Forgiving": 16, "Cruel": 4, "Modest": 16, "Temperate": 17},
}
DERIVED = {"damage_dice": 5, "healing_rate": 3, "move": 3, "hit_points": 32, "unconscious": 8}
DERIVED |= {"major_wound": 12, "knockdown": 14, "ideals": ["Religious"]}
LEGAL = {"derived": DERIVED, "problems": [], "approvals": []}


@pytest.fixture
def validate_knight(command, tmp_path):
    def validate(*options, **changes):
        (path := tmp_path / "knight.json").write_text(json.dumps(BRAN | changes))
        return command("validate", path, *options)

    return validate


@pytest.fixture
def knight_report(validate_knight):
    return lambda **changes: json.loads(validate_knight("--json", **changes).stdout)


def rules(verdict):
    return [each["rule"] for each in verdict["problems"]]


def test_a_legal_knight_is_printed_for_programs_and_for_people(validate_knight, knight_report):
    assert (validate_knight().returncode, knight_report()) == (0, LEGAL)
    assert "Ideals            Religious" in validate_knight().stdout


def test_a_knight_typed_by_hand_means_the_same(knight_report):
    typed = knight_report(
        religion="roman-christian",
        homeland="salisbury",
        attributes={"size": "14", "Dex": 12.0, "strength": 13, "con": " 12", "app": 16},
        traits={"Chaste/Lustful": "16/4", "VENGEFUL": 4, "merciful": "16 / 4", "Proud": "4"}
        | {"temperate": 17, "indulgent": 3, "Spiritual": 10, "Valour": None},
        skills={"first-aid": 10, "Play (Harp)": 3},
        passions={"honour": "15", "Hate (Saxons)": 12},
        ideals="religious",
    )
    assert typed == LEGAL


@pytest.mark.parametrize(
    ("left", "right", "broken"), [(12, 9, 1), (22, 0, 0), (0, 22, 0), (22, 1, 1), (0, 19, 1)]
)
def test_a_pair_totals_twenty_unless_one_side_is_past_it(knight_report, left, right, broken):
    assert (
        rules(knight_report(traits={"Just": left, "Arbitrary": right})) == ["trait-pair"] * broken
    )


def test_attributes_stop_at_sixty_seven_only_at_creation(validate_knight, knight_report):
    over = BRAN["attributes"] | {"APP": 17}
    assert rules(knight_report(attributes=over)) == ["attribute-total"]
    assert (
        validate_knight(attributes=over).returncode,
        validate_knight(attributes=over, stage="play").returncode,
    ) == (
        1,
        0,
    )


def test_an_unknown_name_is_reported_with_the_nearest(knight_report):
    found = knight_report(culture="Saxxon", skills={"Swrod": 10}, homeland="Cornwall")
    assert (rules(found), found["derived"]) == (["unknown"] * 2, DERIVED)
    assert "nearest is Sword" in found["problems"][1]["message"]
    assert found["approvals"] == ["The homeland is Cornwall."]


def test_a_trait_given_twice_cannot_be_read(validate_knight):
    assert "both 15 and 16" in one_line(validate_knight(traits={"Valor": 15, "Valorous": 16}), 2)
