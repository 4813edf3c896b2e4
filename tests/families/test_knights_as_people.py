"""The same actions in Pendragon, whose campaign begins in 496."""

from families.models import Person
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
