"""A whole draft from an archetype and a name."""

from dataclasses import replace

import pytest

from campaigns.models import State
from characters.models import Character
from houses.models import House
from tests.factories import HouseFactory
from tests.table import KNIGHT, RESOURCES, validation


def quick(person, archetype="sworn-sword", **form):
    person.does("character-begin", name="Alys", quick="true", archetype=archetype, **form)
    return Character.objects.filter(campaign=person.campaign).last()


def refusal(person, archetype, **form):
    before = Character.objects.count()
    words = person.is_refused(
        "character-begin", name="Bo", quick="true", archetype=archetype, **form
    )
    assert Character.objects.count() == before
    return words


def test_a_quick_character_is_a_legal_equipped_draft_in_the_players_house(table):
    house = table.house
    draft = quick(table.ada)
    checked = validation(draft)
    assert (draft.house, draft.player, draft.is_draft) == (house, table.ada.seat, True)
    assert draft.sex == ""
    assert checked.problems == []
    assert checked.sheet.in_hand
    assert [each.table for each in draft.creation_rolls.all()] == ["coin"]
    assert "Alys is built" in table.ada.reads("character-builder", draft, "derived")
    table.ada.does("submit", draft)


def test_age_and_sex_are_as_given(table):
    draft = quick(table.ada, "maester", age="old", sex="male")
    assert (draft.age, draft.sex, validation(draft).problems) == ("old", "male", [])


def test_a_double_tap_makes_one_character_and_one_roll(table):
    first, second = (quick(table.ada, key="one-tap") for _ in range(2))
    assert first == second
    assert first.creation_rolls.count() == 1


@pytest.mark.parametrize(("archetype", "why"), [("", "Choose one"), ("dragon", "not one of")])
def test_a_quick_character_needs_an_archetype(table, archetype, why):
    assert why in refusal(table.ada, archetype)


def test_without_a_house_status_is_no_more_than_an_ordinary_house_allows(table):
    assert "The group has no house yet" in table.ada.reads("character-new")
    draft = quick(table.ada, "noble")
    assert draft.house is None
    ordinary = HouseFactory(resources=RESOURCES | {"influence": 35}, by=table.nora.seat)
    table.ada.does("draft-house", draft, house=ordinary.pk)
    assert validation(draft).problems == []


def test_a_house_still_in_draft_sets_the_status_but_is_not_joined(table):
    House.objects.filter(pk=table.house.pk).update(state=State.DRAFT, influence=15)
    assert f"{table.house} is not in play yet" in table.ada.reads("character-new")
    draft = quick(table.ada, "knight")
    assert draft.house is None
    assert draft.rank("status") <= 3


def test_of_several_houses_any_that_is_known_can_be_chosen(table):
    first = table.house
    second = HouseFactory(name="House Reed", resources=RESOURCES, by=table.nora.seat)
    assert quick(table.ada).house == first
    assert quick(table.ada, house=second.pk).house == second
    assert quick(table.ada, house="none").house is None


def test_a_hidden_house_is_never_the_default_nor_open_to_a_players_character(table):
    rival = HouseFactory(visibility="hidden", resources=RESOURCES, by=table.nora.seat)
    assert rival.name not in table.ada.reads("character-new")
    assert quick(table.ada).house is None
    assert quick(table.nora).house is None
    assert "not one of the choices" in refusal(table.ada, "hunter", house=rival.pk)
    assert "is hidden" in refusal(table.nora, "hunter", house=rival.pk, player=table.ben.seat.pk)
    assert quick(table.nora, house=rival.pk).house == rival


@pytest.mark.parametrize(("archetype", "post"), [("heir", "an heir"), ("lord", "a Head")])
def test_a_house_has_one_first_heir_and_one_head(table, archetype, post):
    taken = f"{table.house} already has {post}, Alys."
    first = quick(table.ada, archetype)
    assert taken in table.ben.reads("character-new")
    assert taken in refusal(table.ben, archetype)
    table.ada.does("abandon", first)
    assert validation(quick(table.ben, archetype)).problems == []


def test_an_heir_is_one_status_below_the_head(table):
    assert table.house
    table.character(replace(KNIGHT, qualities=["head-of-house", "flaw=thievery"]), table.ben)
    assert quick(table.ada, "heir").rank("status") == 3


def test_the_narrator_makes_one_for_a_player_in_the_open(table):
    draft = quick(table.nora, player=table.ben.seat.pk)
    assert (draft.player, draft.is_open) == (table.ben.seat, True)
    table.ben.does("submit", draft)
    assert quick(table.nora).visibility == "hidden"


@pytest.mark.parametrize("former", ["sworn-sword", "knight"])
def test_starting_again_rolls_nothing_and_is_legal(table, former):
    draft = quick(table.ada, former)
    table.ada.does("draft-concept", draft, part="vice", text="Hums")
    before = validation(draft)
    table.ada.does("draft-start-again", draft, archetype="hunter")
    after = validation(draft)
    assert after.problems == []
    assert "Hums" in after.character.concept["vice"]
    assert after.character.concept["background"] != before.character.concept["background"]
    assert after.sheet.rank("survival") > before.sheet.rank("survival")
    assert after.sheet.rank("status") == before.sheet.rank("status")
    assert (draft.creation_rolls.count(), after.purse.given) == (1, before.purse.given)


def test_starting_again_keeps_what_added_to_the_coin_and_adds_nothing_that_would(table):
    assert table.house
    heir = quick(table.ada, "heir")
    table.ada.does("draft-start-again", heir, archetype="knight")
    assert validation(heir).sheet.has_station("heir")
    assert validation(heir).problems == []
    other = quick(table.ben, "noble")
    assert "new roll" in table.ben.is_refused("draft-start-again", other, archetype="lord")
