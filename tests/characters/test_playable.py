"""Ser Aldo's daughter Edda is 12."""

import pytest

from characters.models import Character
from families.models import Person
from families.services import wards
from tests.characters.family_helpers import other_house, person, year
from tests.characters.growth_helpers import grant, held
from tests.families.factories import on_the_tree


@pytest.fixture(scope="module", autouse=True)
def a_daughter(sifrp_cast):
    table = sifrp_cast
    assert table.house
    table.aldo = on_the_tree(table.character(), house=table.house)
    born = year(table) - 12
    table.edda = person(
        table, "Edda", sex="female", born=born, father=table.aldo, house=table.house
    )


def change(table, **columns):
    Person.objects.filter(pk=table.edda.pk).update(**columns)


def begin(table, who, **given):
    who.does("character-begin-for", table.edda, **{"house": table.house.pk} | given)
    return Character.objects.get(person=table.edda)


def test_the_builder_opens_filled_in_and_approval_keeps_the_one_person(table):
    assert "Make playable" in table.ada.reads("person", table.edda)
    page = table.ada.get("character-for", table.edda).content.decode()
    assert f'value="{table.house.pk}" selected' in page
    draft = begin(table, table.ada)
    assert (draft.name, draft.age, draft.sex) == ("Edda", "adolescent", "female")
    assert (draft.house, draft.player) == (table.house, table.ada.seat)
    assert "Adolescent, 12 years old" in table.ada.reads("character-builder", draft, "concept")
    table.ada.does("draft-finish", draft)
    table.ada.does("submit", draft)
    grant(table, draft.requests.last())
    edda = Person.objects.get(name="Edda")
    assert (edda.sheet.in_play, edda.father, edda.born) == (True, table.aldo, year(table) - 12)


def test_abandoning_the_draft_leaves_the_person_free_for_another(table):
    draft = begin(table, table.ada)
    assert "already has a sheet" in table.nora.is_refused("character-begin-for", table.edda)
    table.ada.does("abandon", draft)
    assert Person.objects.get(pk=table.edda.pk).sheet is None
    assert begin(table, table.nora, player=table.ben.seat.pk).player == table.ben.seat


@pytest.mark.parametrize(("is_hidden", "visibility"), [(False, "known"), (True, "hidden")])
def test_an_npc_is_as_visible_as_the_person_was(table, is_hidden, visibility):
    change(table, is_hidden=is_hidden)
    assert begin(table, table.nora).visibility == visibility
    assert Person.objects.get(pk=table.edda.pk).is_hidden == is_hidden


def test_a_hidden_person_is_revealed_by_being_given_to_a_player(table):
    change(table, is_hidden=True)
    assert table.ada.get("character-for", table.edda).status_code == 404
    begin(table, table.nora, player=table.ada.seat.pk)
    assert not Person.objects.get(pk=table.edda.pk).is_hidden


def test_the_dead_are_not_played(table):
    change(table, is_dead=True)
    assert "Edda is dead" in table.ada.is_refused("character-begin-for", table.edda)


def test_a_ward_lives_with_the_foster_house_and_keeps_her_birth_house(table):
    reed = other_house(table)
    wards.take_ward(table.edda, person(table, "Howland", house=reed), by=table.nora.seat)
    page = table.ada.get("character-for", table.edda).content.decode()
    assert f'value="{reed.pk}" selected' in page
    draft = begin(table, table.ada, house=reed.pk, **{"take-ward": "on"})
    assert (draft.house, draft.birth_house, held(draft)) == (reed, table.house, ["ward"])
    table.ada.does("draft-finish", draft)
    table.ada.does("submit", draft)


def test_a_bastard_of_the_north_is_offered_the_surname_snow(table):
    change(table, is_bastard=True, house=None, name="Edda Test")
    assert "Rename to Edda Snow" in table.ada.reads("person", table.edda)
    table.ada.does("bastard-surname", table.edda, name="Edda Snow")
    assert "Rename to" not in table.ada.reads("person", table.edda)
    draft = begin(table, table.ada, **{"take-bastard-born": "on"})
    assert (draft.name, draft.qualities.get().choice) == ("Edda Snow", "Snow")
