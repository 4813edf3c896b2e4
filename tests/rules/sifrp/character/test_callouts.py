"""What is legal, but is listed for the Narrator."""

import pytest

from rules.sifrp.character.callouts import callouts
from tests.rules.sifrp.sheets import sheet


def test_an_ordinary_character_has_nothing_to_call_out():
    assert callouts(sheet({"healing": 1}, "lucky", "flaw=will", at_creation=True)) == []


@pytest.mark.parametrize(
    ("quality", "line"),
    [
        ("sponsor", "Sponsor: the Narrator and the player agree on the details."),
        ("fear=Fire", "Fear (Fire): the Narrator and the player agree on the details."),
        ("maester", "Maester needs the Narrator's permission."),
        ("heir", "Heir needs the permission of the Narrator and the other players."),
    ],
)
def test_a_quality_that_names_permission_or_guidance_is_called_out(quality, line):
    assert callouts(sheet({}, quality)) == [line]


def test_an_heirloom_is_called_out_unless_it_is_a_sword_or_dagger():
    for usual in ("heirloom", "heirloom=greatsword", "heirloom=dagger"):
        assert callouts(sheet({}, usual)) == []
    [line] = callouts(sheet({}, "heirloom=battleaxe"))
    assert line.startswith("Heirloom (Battleaxe) is not one of the usual choices")


@pytest.mark.parametrize(("age", "flaws"), [("adult", []), ("old", ["flaw=agility"])])
def test_a_required_drawback_that_is_not_a_flaw_is_called_out(age, flaws):
    [line] = callouts(sheet({}, "debt", *flaws, age=age, at_creation=True))
    assert line.startswith("The required drawback is Debt. It is usually a Flaw")


def test_a_flaw_is_taken_as_the_required_drawback_where_there_is_one():
    assert callouts(sheet({}, "debt", "flaw=will", "lucky", "fast", at_creation=True)) == []


def test_a_second_ability_lowered_to_1_is_called_out_at_creation():
    lowered = {"healing": 1, "thievery": 1}
    [line] = callouts(sheet(lowered, at_creation=True))
    assert line.endswith("Healing and Thievery.")
    assert callouts(sheet(lowered)) == []


@pytest.mark.parametrize(
    ("head", "heir", "called_out"),
    [(5, 4, False), (5, 5, True), (5, 3, True), (1, 1, False), (None, 6, False)],
)
def test_an_heir_is_called_out_unless_one_below_the_head(head, heir, called_out):
    lines = callouts(sheet({"status": heir}, "heir"), head and sheet({"status": head}))
    assert any("1 below" in line for line in lines) == called_out
