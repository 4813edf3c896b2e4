import pytest

from houses.models import House
from houses.services import story as services
from tests.loaded import faces


def rolled(table, *dice):
    """An acting Steward of Status 3. Law 25 gives -2 and Population 35 gives +3."""
    table.nora.does("house-acting-steward", table.house, name="Old Tom", status=3, stewardship=0)
    return services.roll_fortunes(table.house, by=table.nora.seat, dice=faces(*dice))


def test_law_and_population_modify_the_stewards_test(table):
    roll = rolled(table, 5, 4, 2).details["roll"]
    assert (roll["total"], roll["outcome"]) == (12, "Boon")


def test_settling_changes_the_resources_and_logs_them(table):
    roll = rolled(table, 5, 4, 2)
    table.nora.does("house-settle", table.house, law=3, wealth=2, story="A good year")
    house = House.objects.get()
    assert (house.law, house.wealth) == (28, 27)
    assert table.last_event.follows == roll
    assert "Law 25 → 28" in table.ada.reads("log")
    assert "already been settled" in table.nora.is_refused("house-settle", table.house, law=1)


@pytest.mark.parametrize("moves", [{"law": 7}, {"law": -1}, {"law": 4, "wealth": 1}, {}])
def test_a_boon_is_held_to_its_range(table, moves):
    rolled(table, 5, 4, 2)
    assert "Boon is +1 to +6" in table.nora.is_refused("house-settle", table.house, **moves)


def test_a_second_roll_waits_for_the_first_to_be_settled(table):
    rolled(table, 5, 4, 2)
    assert "Settle the last" in table.nora.is_refused("house-fortunes", table.house)
