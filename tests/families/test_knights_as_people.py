"""The same actions in Pendragon, whose campaign begins in 496."""

from families.models import Person
from tests.families.factories import on_the_tree
from tests.families.people_helpers import add, fresh, heard_by, undone_whole
from tests.knights.cast import knight


def test_a_player_gives_their_knight_a_family(round_table):
    sheet = knight(round_table, age=21)
    with undone_whole(round_table):
        add(round_table.ada, sheet, "spouse", "Elen", year=496)
        assert heard_by(round_table.ben) == f"{sheet} marries Elen."
        assert "Age 21" in round_table.ben.reads("person", sheet)


def test_a_knight_dies_and_returns_with_their_person(round_table):
    sheet = knight(round_table)
    round_table.nora.does("person-die", sheet, year=496)
    person = Person.objects.get(sheet=sheet)
    assert (person.sheet.state, person.died) == ("dead", 496)
    with undone_whole(round_table):
        round_table.nora.does("person-bring-back", sheet)
        assert (fresh(person).sheet.state, fresh(person).is_dead) == ("approved", False)


def test_a_knight_has_the_sheets_age_on_the_tree_after_the_winters_aging(round_table):
    sheet = knight(round_table, age=22)
    on_the_tree(sheet)
    type(sheet).objects.filter(pk=sheet.pk).update(age=23, winter_steps=2)

    assert "born 474, turns 23" in round_table.ada.reads("family-tree")
    assert "Born 474, turns 23 in 497" in round_table.ada.reads(
        "family-tree-person", person=sheet.pk
    )
    assert "Turns 23 in 497" in round_table.ada.reads("person", sheet)
