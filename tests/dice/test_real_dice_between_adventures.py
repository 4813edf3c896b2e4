"""Typed faces at creation, for income, and in the Winter Phase."""

from dice.core.notation import read_sum
from dice.core.typed import wanted_for_each
from knights.models import Knight
from tests.characters.veterans import now, veteran
from tests.knights.cast import knight
from tests.knights.winters import Wintering

DRAGON = 11_760


def test_a_batch_says_how_many_faces_and_in_what_order():
    dice = {"SIZ": "2d6+2", "DEX": "2d6", "APP": "4d6"}
    wanted = wanted_for_each((name, read_sum(each)) for name, each in dice.items())
    assert wanted == "8 faces: 2d6 each for SIZ and DEX, then 4d6 for APP"


def test_starting_coin_and_the_tables_of_creation_take_typed_faces(table):
    ada, draft = table.ada, table.draft()
    table.nora.does("draft-another-roll", draft, table="coin")
    assert "Real dice" not in ada.reads("character-builder", draft, "possessions")
    table.nora.does("real-dice", allowed="true")
    assert "4 faces" in ada.reads("character-builder", draft, "possessions")
    assert "needs 4 faces" in ada.is_refused("draft-roll", draft, table="coin", faces="6 5 4")
    ada.does("draft-roll", draft, table="coin", faces="6 5 4 1")
    assert draft.creation_rolls.get(table="coin", set_aside=False).result == "16 gd"
    assert table.last_event.details["real_dice"]
    assert "needs 3 faces" in ada.is_refused("draft-roll", draft, table="age", faces="6 6")
    assert now(draft).age == "adult"
    ada.does("draft-roll", draft, table="age", faces="6 6 6")
    assert now(draft).age == "venerable"


def test_monthly_income_is_claimed_with_typed_faces(table):
    rich, income = veteran(table, "wealthy", coin=0), {"test": "deed:wealthy/0", "using": "status"}
    table.nora.does("real-dice", allowed="true")
    assert "4 faces" in table.ada.reads("character-panel", rich, **income)
    table.ada.does("character-roll", rich, **income, faces="2 2 2 2")
    assert now(rich).coin == 20 * DRAGON


def test_a_knight_is_made_with_typed_faces(round_table):
    ada = round_table.ada
    round_table.nora.does("real-dice", allowed="true")
    ada.does("knight-begin", name="Sir Wyl")
    wyl = Knight.objects.get()
    assert "6 faces: 6d6" in ada.reads("knight-builder", wyl, "glory")
    assert "needs 6 faces" in ada.is_refused("knight-draft-roll", wyl, table="glory", faces="1")
    ada.does("knight-draft-roll", wyl, table="glory", faces="1 2 3 4 5 6")
    assert round_table.last_event.text == "Rolled Inherited Glory 171."
    assert round_table.last_event.details["real_dice"]


def test_a_winter_is_played_with_typed_faces(round_table):
    skills = {"sword": 15, "hunting": 5, "orate": 3}
    elad = knight(round_table, age=40, skills=skills, checks=["skill:sword", "skill:hunting"])
    elad.belongings.create(kind="horse", name="Charger")
    elad.belongings.create(kind="horse", name="Rouncy", quantity=2)
    round_table.nora.does("real-dice", allowed="true")
    it = Wintering(round_table, elad)

    assert "2 faces: 1d20 each for Sword and Hunting" in it.page
    assert "needs 2 faces" in it.is_refused("experience", faces="20")
    it.takes("experience", faces="15 6")
    assert (elad.skills["sword"], elad.skills["hunting"]) == (15, 6)
    assert round_table.last_event.details["real_dice"]

    assert "begins with 2 faces" in it.is_refused("aging", faces="6")
    assert "needs 4 faces" in it.is_refused("aging", faces="6 4")
    it.takes("aging", faces="6 4, 1 6")
    assert (elad.age, elad.attributes["siz"]) == (41, 13)

    it.takes("economy", standard="ordinary")
    assert "3 faces: 1d20 for Charger, then 2d20 for Rouncy" in it.page
    assert "you typed 4" in it.is_refused("stable", faces="1 1 1 1")
    it.takes("stable", faces="3 2 20")
    assert list(elad.belongings.values_list("name", "quantity")) == [("Charger", 1), ("Rouncy", 1)]

    it.takes("family")
    it.takes("roll-points", faces="4")
    assert "Share 5 points" in it.page
