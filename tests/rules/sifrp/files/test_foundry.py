import json

import pytest

from rules.files.documents import Unreadable
from rules.sifrp.character.derived import Derived
from rules.sifrp.files.character import read_character
from rules.sifrp.files.foundry.actor import read_foundry
from tests.files.uploads import ACTOR


@pytest.fixture
def actor():
    return json.loads(ACTOR.read_text())


def sheet_of(actor, book):
    sheet, unmatched = read_character(read_foundry(actor, book)[0], book)
    assert unmatched == []
    return sheet


def rewritten(value, change):
    if isinstance(value, dict):
        return {key: rewritten(each, change) for key, each in value.items()}
    return change([rewritten(e, change) for e in value] if isinstance(value, list) else value)


def add(actor, name, kind, **system):
    actor["items"].append({"name": name, "type": kind, "system": system})


def test_a_list_may_be_an_object_keyed_by_place(actor, book):
    keyed = rewritten(
        actor, lambda v: {str(at): e for at, e in enumerate(v)} if isinstance(v, list) else v
    )
    assert sheet_of(keyed, book) == sheet_of(actor, book)


def test_numbers_may_be_strings(actor, book):
    typed = rewritten(actor, lambda value: str(value) if type(value) is int else value)
    assert sheet_of(typed, book) == sheet_of(actor, book)
    assert read_foundry(typed, book)[0]["xp"] == 25


def test_old_files_say_data_for_system(actor, book):
    old = json.loads(json.dumps(actor).replace('"system"', '"data"'))
    assert read_foundry(old, book) == read_foundry(actor, book)


def test_a_stored_health_of_nothing_is_unhurt(actor, book):
    assert "damage" not in read_foundry(actor, book)[0]
    actor["system"]["derivedStats"]["health"]["current"] = 5
    assert read_foundry(actor, book)[0]["damage"] == 3 * 3 - 5


def test_a_choice_is_in_the_name(actor, book):
    assert sheet_of(actor, book).choices("flaw") == ["thievery"]


def test_pole_arms_and_tongues_are_matched(actor, book):
    sheet = sheet_of(actor, book)
    assert (sheet.rank("fighting.polearms"), sheet.languages) == (2, {"Braavosi": 3})


def test_a_specialty_item_overrules_the_nested_list(actor, book):
    add(actor, "Hastes", "specialty", abilitySlug="fighting", slug="fighting_pole_arms", rating=3)
    actor["items"].reverse()
    assert sheet_of(actor, book).rank("fighting.polearms") == 3


def test_a_blank_specialty_row_is_passed_over(actor, book):
    before = sheet_of(actor, book)
    actor["items"][1]["system"]["specialties"].append({"name": "", "rating": 0})
    assert sheet_of(actor, book) == before


def test_a_modifier_set_by_hand_is_shown_and_not_added(actor, book):
    actor["system"]["derivedStats"]["health"]["modifier"] = "2"
    assert any("Health has a modifier of +2" in each for each in read_foundry(actor, book)[1])
    assert Derived(sheet_of(actor, book)).numbers["health"].value == 3 * 3


def test_html_becomes_plain_text(actor, book):
    actor["system"]["personalHistory"] += "<script>run()</script><b>Salt &amp; iron</b>"
    notes = read_foundry(actor, book)[0]["notes"]
    assert notes.startswith("Personal history: Born at sea.\nRaised ashore.\nSalt & iron\n")


def test_damage_is_compared_and_never_run(actor, book):
    assert not any("deals" in each for each in read_foundry(actor, book)[1])
    for damage in ("@Animal Handling + 2", "1/0"):
        actor["items"][-1]["system"]["damage"] = damage
        assert any(f'deals "{damage}"' in each for each in read_foundry(actor, book)[1])


def test_whatever_did_not_match_is_listed(actor, book):
    add(actor, "Moon Singer", "benefit")
    add(actor, "Nightshade", "poison", description="<p>Three drops.</p>")
    document, remarks = read_foundry(actor, book)
    assert "Moon Singer" in read_character(document, book)[1][0].message
    assert "Nightshade is kept in the private notes." in remarks
    assert "Nightshade: Three drops." in document["notes"]


def test_a_foundry_house_is_refused(actor, book):
    with pytest.raises(Unreadable, match="only a character"):
        read_foundry(actor | {"type": "house"}, book)


@pytest.mark.parametrize(
    "name",
    [
        *(f"Flaw (Thievery {dash}1D)" for dash in "-\u2011\u2013\u2014\u2212"),
        *("Flaw (-1D Thievery)", "Flaw (Thievery) -1D", "Flaw: Thievery, -1d", "Flaw - Thievery"),
    ],
)
def test_a_flaw_may_say_what_it_costs(actor, book, name):
    actor["items"][3]["name"] = name
    assert sheet_of(actor, book).choices("flaw") == ["thievery"]


def test_an_ampersand_is_and(actor, book):
    add(actor, "Knowledge Focus (History & Legends)", "benefit")
    assert sheet_of(actor, book).choices("knowledge-focus") == ["History and Legends"]


@pytest.mark.parametrize("names", [["Hand Axe (Thrown)"], ["Hand Axe (Thrown)", "Hand Axe"]])
def test_a_thrown_weapon_is_the_weapon_and_comes_once(actor, book, names):
    for name in names:
        add(actor, name, "weapon", damage="@Athletics")
    assert [each.name for each in sheet_of(actor, book).possessions] == ["Longsword", "Hand Axe"]


def test_text_under_any_other_key_is_kept_as_notes(actor, book):
    actor["system"] |= {"npcNotes": "<p>Owes the Freys.</p>", "biography": {"value": "A sailor."}}
    notes = read_foundry(actor, book)[0]["notes"]
    assert "NPC notes: Owes the Freys." in notes
    assert "Biography: A sailor." in notes


def test_an_unknown_weapons_numbers_are_kept_as_notes(actor, book):
    add(actor, "Moon Sickle", "weapon", damage="@Agility+2", description="<p>Curved.</p>")
    assert "damage @Agility+2; description Curved." in read_foundry(actor, book)[0]["notes"]


def test_armor_whose_numbers_differ_is_reported(actor, book):
    add(actor, "Mail", "armor", rating=7, penalty="\u22123", bulk=2)  # Mail is 5, -3 and 2.
    told = [each for each in read_foundry(actor, book)[1] if each.startswith("Mail")]
    assert told == ["Mail has Armor Rating 7 in Foundry. The catalog's 5 is used."]
