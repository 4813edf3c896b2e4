"""A file names a waived rule by its sentence, as the version that wrote the file worded it."""

import pytest

from rules.files.formats import validate

FLAWS = [{"name": "Flaw", "choice": "Will"}] * 2


def broken(sheet, *sentences):
    waivers = [{"rule": each, "reason": "Agreed."} for each in sentences]
    document = {"format": "seneschal.character", "name": "Wyl", "waivers": waivers, **sheet}
    return [each.key for each in validate(document).problems]


@pytest.mark.parametrize(
    ("sheet", "sentence"),
    [
        (
            {"abilities": {"Fighting": 8}},
            "Fighting 8 is above 7, which only Blood of Heroes in that ability can pass.",
        ),
        ({"drawbacks": FLAWS}, "Will 2 can bear 1 Flaw, not 2."),
        (
            {"abilities": {"Cunning": 3}, "benefits": ["Maester"]},
            "Maester: Needs Knowledge Focus ×2.",
        ),
        (
            {"benefits": ["Heir", "Night's Watch"]},
            "Heir: Needs you to give up Brother of the Night's Watch.",
        ),
    ],
)
def test_an_older_sentence_waives_the_same_problem_and_no_other(sheet, sentence):
    assert len(broken(sheet, sentence)) == len(broken(sheet)) - 1


@pytest.mark.parametrize("abilities", [{"Fighting": 9}, {"Agility": 8}])
def test_a_waiver_covers_neither_a_higher_rank_nor_another_ability(abilities):
    sentence = "Fighting 8 is above 7, which only Blood of Heroes in that ability can pass."
    assert len(broken({"abilities": abilities}, sentence, "anything")) == 1


def test_an_older_sentence_about_a_house_still_waives_it():
    house = {"format": "seneschal.house", "strongholds": ["Tower"], "resources": {"Defense": 4}}
    assert broken(house)
    assert not broken(house, "Defense is 4, with 10 invested.")
