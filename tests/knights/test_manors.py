"""Gaining, changing, losing and passing on manors."""

from knights.models import Manor
from tests.knights.cast import knight
from tests.knights.play_helpers import undo_listed


def held(holder):
    return list(holder.manors.values_list("name", "income"))


def test_a_manor_is_gained_renamed_and_lost_and_each_can_be_undone(round_table, elad):
    ada = round_table.ada
    ada.does("manor-gain", elad)
    assert "Manor 1 £10 a year" in ada.reads("knight-belongings", elad)
    row = elad.manors.get().pk
    ada.does("manor-edit", elad, row=row, name="Durnford", income=8)
    renamed = round_table.last_event
    assert renamed.text == "Manor 1 is renamed Durnford."
    assert "Durnford" in round_table.ben.reads("knight", elad)
    ada.does("manor-lose", elad, row=row)
    assert "no longer holds that manor" in ada.is_refused("manor-lose", elad, row=row)
    assert undo_listed(round_table, renamed) == ["Sir Elad no longer holds Durnford."]
    assert held(elad) == [("Manor 1", None)]


def test_a_manor_passes_to_another_in_one_action(round_table, elad):
    brun = knight(round_table, round_table.ben, name="Sir Brun")
    round_table.ada.does("manor-gain", elad, name="Durnford", income=8)
    round_table.ada.does("manor-pass", elad, row=elad.manors.get().pk, to=brun.pk)
    assert (held(elad), held(brun)) == ([], [("Durnford", 8)])
    assert round_table.last_event.text == "Sir Brun receives Durnford from Sir Elad."
    undo_listed(round_table, round_table.last_event)
    assert (held(elad), held(brun)) == ([("Durnford", 8)], [])


def test_a_player_cannot_pass_a_manor_to_someone_hidden_or_to_its_holder(round_table, elad):
    ada, lord = round_table.ada, knight(round_table, name="Osbalt", visibility="hidden")
    ada.does("manor-gain", elad)
    for to in lord, elad:
        refusal = ada.is_refused("manor-pass", elad, row=elad.manors.get().pk, to=to.pk)
        assert "That character cannot be given a manor" in refusal
    round_table.nora.does("manor-pass", elad, row=elad.manors.get().pk, to=lord.pk)
    assert "passes Manor 1 to someone else" in ada.reads("knight-ledger", elad)


def test_a_sheet_holds_a_hundred_manors(round_table, elad):
    Manor.objects.bulk_create(Manor(knight=elad, name="Durnford") for _ in range(100))
    assert "room for 100 manors" in round_table.ada.is_refused("manor-gain", elad)
