import pytest

from tests.table import rolling, validation


@pytest.mark.parametrize(
    ("name", "faces", "result"),
    [
        ("age", (6, 5, 1), "Middle Age"),
        ("status", (6, 4), "Status 5"),
        ("background", (1, 3), "Battle"),
        ("goal", (4, 5), "Revenge"),
        ("motivation", (1, 2), "Duty"),
        ("virtue", (6, 6), "Wise"),
        ("vice", (3, 3), "Cruel"),
        ("coin", (2, 5), "7 gd"),
    ],
)
def test_each_table_is_rolled_once_into_the_log(table, name, faces, result):
    draft = table.blank()
    with rolling(*faces):
        table.ada.does("draft-roll", draft, table=name)
        assert "Only the Narrator can allow" in table.ada.is_refused(
            "draft-roll", draft, table=name
        )
    assert result in table.ben.reads("log")
    assert sorted(die["face"] for die in table.last_event.details["roll"]["dice"]) == sorted(faces)


def test_a_roll_is_written_on_the_draft(table):
    draft = table.blank()
    with rolling(6, 5, 1, 6, 4, 4, 5):
        for name in ("age", "status", "goal"):
            table.ada.does("draft-roll", draft, table=name)
    draft.refresh_from_db()
    assert draft.age == "middle-age"
    assert [(each.key, each.value) for each in draft.ranks.all()] == [("status", 5)]
    assert draft.concept == {"goal": ["Revenge"]}


def test_rolled_status_is_held_to_the_houses_cap(table):
    draft = table.blank()
    table.ada.does("draft-house", draft, house=table.house.pk)
    with rolling(6, 6):
        table.ada.does("draft-roll", draft, table="status")
    assert validation(draft).sheet.rank("status") == 5
    assert "Status 6, limited to 5" in table.last_event.text


def test_a_player_asks_for_another_roll_and_the_first_stays_on_record(table):
    draft = table.blank()
    with rolling(1, 1, 1, 3, 3, 3):
        table.ada.does("draft-roll", draft, table="age")
        table.ada.does("draft-another-roll", draft, table="age")
        table.ada.is_refused("draft-roll", draft, table="age")
        table.nora.does("answer", draft.requests.get(), answer="grant", version=0)
        table.ada.does("draft-roll", draft, table="age")
        table.ada.is_refused("draft-roll", draft, table="age")
    rolls = draft.creation_rolls.values_list("result", "set_aside")
    assert list(rolls) == [("Youth", True), ("Adult", False)]


def test_the_narrator_allows_another_roll_unasked(table):
    draft = table.blank()
    assert "is not rolled yet" in table.nora.is_refused("draft-another-roll", draft, table="vice")
    table.ada.does("draft-roll", draft, table="vice")
    table.nora.does("draft-another-roll", draft, table="vice")
    table.ada.does("draft-roll", draft, table="vice")
    assert draft.creation_rolls.count() == 2
