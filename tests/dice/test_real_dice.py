from campaigns.models import Event
from dice.core.pools import Pool, roll
from dice.core.typed import Typed
from tests.knights.cast import knight
from tests.table import Table


def test_re_rolls_are_typed_after_the_first_throw():
    typed = Typed("1, 5 1.4")
    assert roll(Pool(3, reroll_ones=1), typed).total == 4 + 5 + 1
    typed.check()


def test_typed_faces_need_leave_and_must_fit_the_roll(table):
    def refusal(faces):
        return table.ada.is_refused("tray-roll", written="2D+1B", faces=faces)

    assert "has not allowed" in refusal("6 2 4")
    table.nora.does("real-dice", allowed="true")
    assert "needs 3 faces" in refusal("6")
    assert "you typed 4" in refusal("6 2 4 1")
    assert "a d6 shows 1 to 6" in refusal("6 7 4")
    assert "as a number" in refusal("6 -2 4")
    assert not Event.objects.filter(kind="roll").exists()
    table.ada.does("tray-roll", written="2D+1B", faces="6 2 4")
    assert Event.objects.first().details["roll"]["total"] == 10
    assert "Real dice" in table.ben.reads("log")
    table.ada.does("tray-roll", written="2D+1B", faces="")
    assert "real_dice" not in Event.objects.first().details


def test_a_test_and_a_fortune_take_typed_faces(table):
    house, aldo = table.house, table.character()
    house.acting_steward = "Old Tom"
    house.save()
    table.nora.does("real-dice", allowed="true")
    assert "4 faces" in table.ada.reads("character-panel", aldo, test="status")
    table.ada.does("character-roll", aldo, test="status", faces="1 2 3 4")
    assert Event.objects.first().details["roll"]["total"] == 10
    assert "2 faces" in table.nora.reads("house-month", house)
    table.nora.does("month-roll", house, month=table.campaign.month, bought=0, faces="6 5")
    details = Event.objects.filter(kind="consequence").first().details
    assert ([die["face"] for die in details["roll"]["dice"]], details["real_dice"]) == (
        [6, 5],
        True,
    )


def test_an_opposed_d20_takes_the_knights_face_first(db):
    table = Table("pendragon")
    sir = knight(table)
    table.nora.does("real-dice", allowed="true")
    assert "2 faces" in table.ada.reads("knight-panel", sir, stat="skill:sword", against=10)
    table.ada.does("knight-roll", sir, stat="skill:sword", against=10, faces="1 19")
    details = Event.objects.first().details
    assert (details["roll"]["total"], details["theirs"]["total"]) == (1, 19)
    assert details["real_dice"]


def test_a_failed_task_is_aged_with_the_faces_typed(round_table):
    inspiration = {"passion": "Honor", "skill": "sword", "is_critical": False}
    elad = knight(round_table, inspiration=inspiration)
    round_table.nora.does("real-dice", allowed="true")
    assert "Face 2 is 7" in round_table.ada.is_refused("knight-fail-task", elad, faces="6 7")
    round_table.ada.does("knight-fail-task", elad, faces="6 6, 6 6 6 6")
    assert round_table.last_event.details["real_dice"]
