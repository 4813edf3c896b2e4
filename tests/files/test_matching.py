"""What the preview does about names that the catalog lacks."""

import json

import pytest

from campaigns.models import Request
from characters.models import Character
from knights.models import Knight
from rules.files.documents import Unreadable, parse
from rules.files.formats import validate
from tests.files.uploads import ACTOR, WYL, approve, bring_in, exported, file_of
from tests.table import hidden

BRAN = {"format": "seneschal.knight", "name": "Sir Bran"}


def previewed(person, document):
    person.does("import-read", file=file_of(document))
    return hidden(person.get("import"), "digest")


def matched(table, digest, matches):
    table.ada.does("import-match", digest=digest, **matches)
    table.ada.does("import-send", digest=digest)
    return approve(table.nora, Request.objects.get(answer="waiting")).pk


def test_an_unknown_benefit_is_matched_with_its_choice_or_kept_as_a_note(table):
    benefits = ["Gifted (Fighting)", "Moon Singer"]
    digest = previewed(table.ada, WYL | {"benefits": benefits, "notes": "Mine.", "oath": "Never"})
    wyl = Character.objects.get(pk=matched(table, digest, {"benefit:giftedfighting": "Talented"}))
    assert list(wyl.qualities.values_list("entry__slug", "choice")) == [("talented", "fighting")]
    assert wyl.notes.splitlines() == [
        *("Mine.", "", "From the imported file:"),
        *("Key in the file: oath Never", "Benefit: Moon Singer"),
    ]


def test_an_unknown_skill_is_matched_or_kept_with_its_value(round_table):
    skills = {"Riding": 12, "Juggling": 4, "Recognise": 3, "Play (Harp)": 5}
    digest = previewed(round_table.ada, BRAN | {"skills": skills})
    bran = Knight.objects.get(pk=matched(round_table, digest, {"skill:riding": "Horsemanship"}))
    assert bran.skills == {"horsemanship": 12, "recognize": 3, "play": 5}
    assert bran.notes.splitlines()[1:] == ["Skill: Juggling 4", "Skill: Play (Harp) 5"]


def test_a_christian_is_asked_which_church(round_table):
    ada = round_table.ada
    digest = previewed(ada, BRAN | {"religion": "Christian"})
    assert "British Christian, Roman Christian or Arian Christian" in ada.reads("import")
    at_its_field = 'id="id_religion:christian_error">Choose the religion before you send'
    assert at_its_field in ada.get("import").content.decode()
    assert "Choose the religion" in ada.is_refused("import-send", digest=digest)
    pk = matched(round_table, digest, {"religion:christian": "Roman Christian"})
    assert Knight.objects.get(pk=pk).religion == "roman-christian"


def test_a_foundry_character_of_age_nothing_is_asked_for_one(table):
    actor = json.loads(ACTOR.read_text())
    actor["system"]["age"] = 0
    digest = previewed(table.ada, actor)
    assert "Choose the age" in table.ada.is_refused("import-send", digest=digest)
    assert Character.objects.get(pk=matched(table, digest, {"age": "Old"})).age == "old"


def test_a_directed_trait_comes_in_and_goes_out_again(round_table):
    traits = {"Suspicious": 12, "Suspicious (Silchester)": "+6"}
    file = exported(round_table.nora, bring_in(round_table.nora, BRAN | {"traits": traits}))
    assert (file["traits"]["Trusting"], file["directed_traits"]) == (
        8,
        {"Suspicious (Silchester)": 6},
    )
    assert exported(round_table.nora, bring_in(round_table.nora, file)) == file


def test_a_house_of_misspelt_features_is_refused_unread(table):
    domain = {"terrain": "Hills", "features": ["Hamlit"] * 500}
    house = {"format": "seneschal.house", "name": "Tarn", "domains": [domain] * 120}
    with pytest.raises(Unreadable, match="more than 50,000"):
        parse(json.dumps(house).encode())
    said = table.ada.is_refused("import-read", file=file_of(house | {"domains": [domain] * 90}))
    assert "More than 200 names" in said


def test_a_sheet_of_too_much_text_is_not_kept_for_a_preview(table):
    stories = {str(at): "word " * 2000 for at in range(480)}
    house = {"format": "seneschal.house", "name": "Tarn", "founding": {"stories": stories}}
    assert "more than 500,000" in table.ada.is_refused("import-read", file=file_of(house))


@pytest.mark.parametrize(("choice", "is_known"), [("House Fortunes", True), ("no weapons", False)])
def test_an_artisans_choice_goes_by_whole_words(choice, is_known):
    domain = {"terrain": "Hills", "holdings": [{"name": "Artisan", "choice": choice}]}
    problems = validate({"format": "seneschal.house", "name": "Tarn", "domains": [domain]}).problems
    assert all(each.rule != "unknown" for each in problems) == is_known
