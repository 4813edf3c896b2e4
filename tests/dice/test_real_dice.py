"""Faces typed from real dice, wherever something is rolled."""

from django.template.loader import render_to_string

from campaigns.models import Event
from dice.core.notation import read_sum
from dice.core.pools import Pool, roll
from dice.core.typed import Typed, wanted_for_each
from knights.models import Knight
from tests.characters.in_play_helpers import now, veteran
from tests.coins import DRAGON
from tests.knights.cast import knight
from tests.knights.winters import Wintering


def test_re_rolls_are_typed_after_the_first_throw():
    typed = Typed("1, 5 1.4")
    assert roll(Pool(3, reroll_ones=1), typed).total == 4 + 5 + 1
    typed.check()


def test_typed_faces_need_leave_and_must_fit_the_roll(table):
    def refusal(faces):
        return table.ada.is_refused("tray-roll", written="2D+1B", faces=faces)

    assert "has not allowed" in refusal("6 2 4")
    table.nora.does("real-dice", allowed="true")
    assert "needs 3 numbers" in refusal("6")
    assert "you typed 4" in refusal("6 2 4 1")
    assert "a d6 shows 1 to 6" in refusal("6 7 4")
    assert "as a number" in refusal("6 -2 4")
    assert not Event.objects.filter(kind="roll").exists()
    table.ada.does("tray-roll", written="2D+1B", faces="6 2 4")
    assert Event.objects.first().details["roll"]["total"] == 10
    assert "Real dice" in table.ben.reads("log")
    table.ada.does("tray-roll", written="2D+1B", faces="")
    assert not Event.objects.first().payload.real_dice


def test_a_test_and_a_fortune_take_typed_faces(table):
    house, aldo = table.house, table.character()
    house.acting_steward = "Old Tom"
    house.save()
    table.nora.does("real-dice", allowed="true")
    assert "4 numbers" in table.ada.reads("character-panel", aldo, test="status")
    table.ada.does("character-roll", aldo, test="status", faces="1 2 3 4")
    assert Event.objects.first().details["roll"]["total"] == 10
    assert "2 numbers" in table.nora.reads("house-month", house)
    table.nora.does("month-roll", house, month=table.campaign.month, bought=0, faces="6 5")
    details = Event.objects.filter(kind="fortune-roll").first().details
    assert ([die["face"] for die in details["roll"]["dice"]], details["real_dice"]) == (
        [6, 5],
        True,
    )


def test_an_opposed_d20_takes_the_knights_face_first(round_table):
    sir = knight(round_table)
    round_table.nora.does("real-dice", allowed="true")
    assert "2 numbers: your d20" in round_table.ada.reads(
        "knight-panel", sir, stat="skill:sword", against=10
    )
    round_table.ada.does("knight-roll", sir, stat="skill:sword", against=10, faces="1 19")
    details = Event.objects.first().details
    assert (details["roll"]["total"], details["theirs"]["total"]) == (1, 19)
    assert details["real_dice"]


def test_a_failed_task_is_aged_with_the_faces_typed(round_table):
    inspiration = {"passion": "Honor", "skill": "sword", "is_critical": False}
    elad = knight(round_table, inspiration=inspiration)
    round_table.nora.does("real-dice", allowed="true")
    assert "Die 2 is 7" in round_table.ada.is_refused("knight-fail-task", elad, faces="6 7")
    round_table.ada.does("knight-fail-task", elad, faces="6 6, 6 6 6 6")
    assert round_table.last_event.details["real_dice"]


def test_a_batch_says_how_many_faces_and_in_what_order():
    dice = {"SIZ": "2d6+2", "DEX": "2d6", "APP": "4d6"}
    wanted = wanted_for_each((name, read_sum(each)) for name, each in dice.items())
    assert wanted == "Type 8 numbers, one for each die: 2d6 each for SIZ and DEX, then 4d6 for APP"


def test_the_hint_about_separating_is_only_for_several_dice():
    def hint(dice):
        context = {"campaign": {"allows_real_dice": True}, "throws": [("SIZ", read_sum(dice))]}
        return render_to_string("dice/faces.html", context)

    assert "Type 1 number: 1d6 for SIZ.<" in hint("1d6+1")
    assert "Separate the numbers" in hint("2d6")


def test_starting_coin_and_the_tables_of_creation_take_typed_faces(table):
    ada, draft = table.ada, table.draft()
    table.nora.does("draft-another-roll", draft, table="coin")
    assert "Real dice" not in ada.reads("character-builder", draft, "possessions")
    table.nora.does("real-dice", allowed="true")
    assert "4 numbers" in ada.reads("character-builder", draft, "possessions")
    assert "needs 4 numbers" in ada.is_refused("draft-roll", draft, table="coin", faces="6 5 4")
    ada.does("draft-roll", draft, table="coin", faces="6 5 4 1")
    assert draft.creation_rolls.get(table="coin", set_aside=False).result == "16 gd"
    assert table.last_event.details["real_dice"]
    assert "needs 3 numbers" in ada.is_refused("draft-roll", draft, table="age", faces="6 6")
    assert now(draft).age == "adult"
    ada.does("draft-roll", draft, table="age", faces="6 6 6")
    assert now(draft).age == "venerable"


def test_monthly_income_is_claimed_with_typed_faces(table):
    rich, income = veteran(table, "wealthy", coin=0), {"test": "deed:wealthy/0", "using": "status"}
    table.nora.does("real-dice", allowed="true")
    assert "4 numbers" in table.ada.reads("character-panel", rich, **income)
    table.ada.does("character-roll", rich, **income, faces="2 2 2 2")
    assert now(rich).coin == 20 * DRAGON


def test_a_knight_is_made_with_typed_faces(round_table):
    ada = round_table.ada
    round_table.nora.does("real-dice", allowed="true")
    ada.does("knight-begin", name="Sir Wyl")
    wyl = Knight.objects.get()
    assert "6 numbers, one for each die: 6d6" in ada.reads("knight-builder", wyl, "glory")
    assert "needs 6 numbers" in ada.is_refused("knight-draft-roll", wyl, table="glory", faces="1")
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

    assert "2 numbers, one for each die: 1d20 each for Hunting and Sword" in it.page
    assert "needs 2 numbers" in it.is_refused("experience", faces="20")
    it.takes("experience", faces="6 15")
    assert (elad.skills["sword"], elad.skills["hunting"]) == (15, 6)
    assert round_table.last_event.details["real_dice"]

    assert "needs at least 2 numbers" in it.is_refused("aging", faces="6")
    assert "needs 4 numbers" in it.is_refused("aging", faces="6 4")
    it.takes("aging", faces="6 4, 1 6")
    assert (elad.age, elad.attributes["siz"]) == (41, 13)

    it.takes("economy", standard="ordinary")
    assert "3 numbers, one for each die: 1d20 for Charger, then 2d20 for Rouncy" in it.page
    assert "you typed 4" in it.is_refused("stable", faces="1 1 1 1")
    it.takes("stable", faces="3 2 20")
    assert list(elad.belongings.values_list("name", "quantity")) == [("Charger", 1), ("Rouncy", 1)]

    it.takes("family", faces="17")
    it.takes("roll-points", faces="4")
    assert "your 5 points" in it.page
