import pytest

from campaigns.models import Subject
from tests.knights.cast import knight


@pytest.fixture(params=["character", "house", "knight"])
def subject_in_play(request):
    table = request.getfixturevalue("round_table" if request.param == "knight" else "table")
    makers = {"character": table.character, "house": lambda: table.house}
    return table, makers.get(request.param, lambda: knight(table))()


def test_a_renaming_in_play_is_logged_and_can_be_undone(subject_in_play):
    table, subject = subject_in_play
    former = subject.name
    table.nora.does("rename-subject", subject, name="  The  Bold ")
    assert "The Bold" in table.ben.reads(subject.kind, subject)
    assert table.last_event.text == f"{former} is renamed The Bold."
    table.nora.does("undo-event", table.last_event, reason="A slip.")
    assert Subject.objects.get(pk=subject.pk).name == former


def test_a_player_renames_their_own_character_but_not_the_house(table):
    character = table.character()
    assert "Rename" in table.ada.reads("character", character)
    assert "Rename" not in table.ben.reads("character", character)
    table.ada.does("rename-subject", character, name="Ser Aldous")
    assert table.ada.post("rename-subject", table.house, name="Mine").status_code == 403
    assert "Name" in table.ada.is_refused("rename-subject", character, name=" ")
    assert "builder" in table.ada.is_refused("rename-subject", table.blank(), name="Other")


def test_the_narrator_renames_the_campaign(table):
    table.nora.does("rename-campaign", name="Winter")
    assert "The campaign The Test is renamed Winter." in table.ada.reads("log")
    assert table.ada.reads("campaign").startswith("Winter")


def test_a_player_leaves_and_the_invitation_stays_good(table):
    character = table.character()
    table.ada.does("leave-campaign")
    assert table.ada.get("campaign").status_code == 404
    assert Subject.objects.get(pk=character.pk).player is None
    assert table.seat("Cleo").get("campaign").status_code == 200


def test_the_last_narrator_cannot_leave(table):
    assert "needs a Narrator" in table.nora.is_refused("leave-campaign")


def test_an_archived_campaign_can_be_left(table):
    table.nora.does("archive-campaign")
    table.ada.does("leave-campaign")
    assert table.ada.get("campaign").status_code == 404
