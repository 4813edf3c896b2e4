"""Characters who were made before their house, and the house's first Steward."""

from tests.characters.growth_helpers import now
from tests.characters.households import member
from tests.houses.months import take_point


def test_a_character_made_before_the_house_joins_it_with_one_tap(table):
    aldo = table.character()
    house = table.house
    assert "Ser Aldo has no house" in table.nora.reads("campaign")
    assert "has no house" not in table.ada.reads("campaign")
    assert "Ask the Narrator to add them" in table.ada.reads("house-household", house)
    assert "Has no house" not in table.ben.reads("house-household", house)
    assert "Add to the house: Ser Aldo" in table.nora.reads("house-household", house)

    table.nora.does("narrator-move", aldo, house=house.pk)

    assert now(aldo).house == house
    assert "has no house" not in table.nora.reads("campaign")
    assert "Has no house" not in table.nora.reads("house-household", house)


def test_a_character_may_stay_without_a_house_once_its_months_have_begun(table):
    table.character()
    take_point(table)
    assert "has no house" not in table.nora.reads("campaign")
    assert "Add to the house: Ser Aldo" in table.nora.reads("house-household", table.house)


def test_the_narrator_chooses_the_first_steward_on_the_month_page(table):
    aldo = member(table, "Aldo")
    offer = "Aldo Status 4, Stewardship 1B Make Steward"
    assert offer in table.nora.reads("house-month", table.house)
    for_ben = table.ben.reads("house-month", table.house)
    assert "The Narrator chooses one." in for_ben
    assert "Make Steward" not in for_ben

    table.nora.does("house-steward", table.house, character=aldo.pk)

    assert "Make Steward" not in table.nora.reads("house-month", table.house)
