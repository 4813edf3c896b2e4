"""An Animal Cohort and its master, each in its own file."""

import pytest

from campaigns.services import cast, seats
from characters.models import Character
from tests.characters.horse_helpers import barding_for, is_mounted, numbers, with_animal
from tests.characters.in_play_helpers import improved, now
from tests.files.uploads import approve, bring_in, exported, file_of, send


@pytest.mark.parametrize("order", [1, -1])
def test_the_second_file_links_them_and_a_horse_keeps_its_rider_and_barding(table, order):
    knight, horse = with_animal(table, "Horse")
    item = knight.items.get(is_cohort=True)
    table.ada.does("character-mount", knight, horse=item.pk)
    barding_for(item)
    improved(horse, damage=4)
    files = [exported(table.ben, each) for each in (knight, horse)]
    made = [approve(table.nora, send(table.ben, each)) for each in files[::order]]
    master, animal = (Character.objects.get(pk=each.pk) for each in made[::order])
    assert (animal.serves.character, animal.companion_of_id) == (master, master.pk)
    assert (animal.player, animal.damage, animal.entry) == (table.ben.seat, 4, None)
    assert (is_mounted(master), numbers(animal)["armor_rating"]) == (True, 5)
    assert master.items.filter(granted_by=animal.serves).get().animal == animal
    assert now(horse).companion_of_id == knight.pk


def test_a_hidden_animal_is_opened_with_its_master_and_no_preview_tells_that_it_is_here(table):
    knight, wolf = with_animal(table)
    ours, its = (exported(table.nora, each) for each in (knight, wolf))

    def remarks():
        table.ben.does("import-read", file=file_of(ours))
        return table.ben.get("import").context["preview"]["remarks"]

    before = remarks()
    assert any("becomes the Animal Cohort of Ser Aldo" in each for each in before)
    animal = bring_in(table.nora, its)
    assert (now(animal).visibility, remarks()) == ("hidden", before)
    approve(table.nora, send(table.ben, ours))
    assert (now(animal).visibility, now(animal).player) == ("open", table.ben.seat)


def test_a_name_that_fits_two_links_neither(table):
    knight, wolf = with_animal(table)
    for _ in range(2):
        bring_in(table.nora, exported(table.nora, wolf))
    assert not bring_in(table.nora, exported(table.nora, knight)).companions.exists()


def test_a_players_file_of_an_open_animal_does_not_name_its_hidden_master(table):
    knight, wolf = with_animal(table)
    seats.hand_over(knight, None, by=table.nora.seat)
    cast.hide(now(knight), by=table.nora.seat)
    table.nora.does("cast-visibility", wolf, visibility="open")
    assert exported(table.nora, wolf)["animal_cohort_of"] == "Ser Aldo"
    assert "animal_cohort_of" not in exported(table.ada, wolf)
