"""The Stable step: horses' ages and survival, and squires."""

from tests.knights.play_helpers import undo_listed
from tests.knights.winters import Wintering, next_winter, set_options
from tests.table import hidden


def held(knight, kind):
    return list(knight.belongings.filter(kind=kind).values_list("name", "age"))


def test_age_and_poor_living_both_count_against_a_horse(round_table, elad):
    for name in "Bayard", "Grey":
        round_table.ada.does("knight-gain", elad, kind="horse", name=name, age=8)
    it = Wintering(round_table, elad, "economy")
    it.takes("economy", standard="poor")
    # Two years over 7, and a year of Poor living.
    assert "Lost on 1–7 (35%)" in it.page
    it.takes("stable", 7, 8)
    assert held(elad, "horse") == [("Grey", 9)]


def test_ages_start_in_the_first_winter_and_go_on_when_steps_are_skipped(round_table, elad):
    elad.belongings.create(kind="horse", name="Charger")
    elad.belongings.create(kind="squire", name="Wat", note="Age 15. First Aid 6.")
    it = Wintering(round_table, elad, "stable")
    it.takes("stable", 3)
    assert held(elad, "horse") + held(elad, "squire") == [("Charger", 5), ("Wat", 16)]
    assert elad.belongings.get(name="Wat").note == "First Aid 6."
    next_winter(next_winter(it, round_table, "experience"), round_table, "economy")
    assert held(elad, "horse") + held(elad, "squire") == [("Charger", 7), ("Wat", 18)]


def test_a_squire_of_twenty_one_is_replaced_by_one_of_fifteen(round_table, elad):
    round_table.ada.does("knight-gain", elad, kind="squire", name="Wat", age=20)
    it = Wintering(round_table, elad, "stable")
    assert "Wat is 21, and leaves." in it.page
    assert "keeps no more squires" in it.is_refused("stable", takes_squire="on")
    it.takes("stable", squire="Hob")
    assert held(elad, "squire") == [("Hob", 15)]
    undo_listed(round_table, round_table.last_event)
    assert held(elad, "squire") == [("Wat", 21)]


def test_a_poor_knight_loses_the_squire_and_can_take_one_in_a_better_year(round_table, elad):
    elad.belongings.create(kind="squire", name="Wat", age=16)
    it = Wintering(round_table, elad, "economy")
    it.takes("economy", standard="poor")
    assert "Poor living cannot keep Wat." in it.page
    it.takes("stable")
    assert not held(elad, "squire")
    it = next_winter(it, round_table, "stable")
    it.takes("stable", takes_squire="on")
    assert held(elad, "squire") == [("Squire", 15)]


def test_a_horse_that_the_page_did_not_show_is_not_rolled_for(round_table, elad):
    it = Wintering(round_table, elad, "stable")
    shown = hidden(round_table.ada.get("knight-winter", elad), "shown")
    round_table.nora.does("knight-gain", elad, kind="horse", name="Bayard")
    assert "have changed" in it.is_refused("stable", shown=shown)


def test_as_a_plain_note_nothing_is_rolled(round_table, elad):
    elad.belongings.create(kind="horse", name="Bayard", age=40)
    it = Wintering(round_table, elad, "stable")
    set_options(round_table, stable_as_note=1)
    it.takes("note", step="stable", note="A foal.")
    assert held(elad, "horse") == [("Bayard", 41)]
    assert "A foal." in it.page
    assert "Next for Sir Elad: Family" in it.is_refused("note", step="stable")
