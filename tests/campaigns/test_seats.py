"""Roles, removal, and acting for an absent player."""

from campaigns.actions import holding_lock
from campaigns.models import Invitation
from campaigns.services import seats
from tests.table import validation


def test_a_removed_players_characters_pass_to_the_narrator_and_their_history_stays(table):
    draft = table.blank()
    table.ada.does("note", text="I was here.")
    table.nora.does("remove-seat", table.ada.seat)
    assert validation(draft).character.player is None
    assert table.ada.get("campaign").status_code == 404
    log = table.ben.reads("log")
    assert "I was here." in log
    assert "Ada has left the campaign. The Narrator takes over Wyl." in log


def test_a_removed_player_needs_a_new_invitation_and_returns_empty_handed(table):
    draft = table.blank()
    table.nora.does("remove-seat", table.ada.seat)
    assert table.ada.client.post(table.invitation.get_absolute_url()).status_code == 404
    table.nora.does("invite", days=1)
    table.ada.client.post(Invitation.objects.valid().get().get_absolute_url())
    assert "The Test" in table.ada.reads("campaign")
    assert table.ada.post("draft-age", draft, age="old").status_code == 403


def test_an_action_that_waited_its_turn_while_the_seat_was_removed_does_nothing(table, monkeypatch):
    def removed_meanwhile(seat):
        seats.remove_seat(table.ada.seat, by=table.nora.seat)
        return holding_lock(seat)

    monkeypatch.setattr("campaigns.views.decorators.holding_lock", removed_meanwhile)
    assert table.ada.post("note", text="One last word.").status_code == 404
    assert "One last word" not in table.nora.reads("log")


def test_a_campaign_can_have_two_narrators(table):
    draft = table.blank()
    table.nora.does("change-role", table.ada.seat, role="narrator")
    table.ada.does("invite", days=1)
    table.nora.does("invite", days=1)
    assert validation(draft).character.player is None


def test_the_last_narrator_can_neither_leave_nor_become_a_player(table):
    nora = table.nora
    assert "needs a Narrator" in nora.is_refused("remove-seat", nora.seat)
    assert "needs a Narrator" in nora.is_refused("change-role", nora.seat, role="player")


def test_a_narrator_who_becomes_a_player_loses_the_desk_and_the_secrets(table):
    table.nora.does("note", text="The maester did it.", audience="secret")
    table.nora.does("change-role", table.ada.seat, role="narrator")
    table.nora.does("change-role", table.nora.seat, role="player")
    assert table.nora.post("invite", days=1).status_code == 403
    assert "The maester did it." not in table.nora.reads("log")
    assert "The maester did it." in table.ada.reads("log")


def test_a_character_changes_hands_with_its_open_requests(table):
    asked = table.submitted()
    table.nora.does("hand-over", asked.subject, player=table.ben.seat.pk)
    assert table.ada.post("withdraw", asked).status_code == 403
    table.ben.does("withdraw", asked)
    assert validation(asked.subject).character.is_draft


def test_a_character_is_handed_only_to_a_player_of_this_table(table):
    draft = table.blank()
    assert table.nora.post("hand-over", draft, player=table.otto.seat.pk).status_code == 404
    assert "not a player" in table.nora.is_refused("hand-over", draft, player=table.nora.seat.pk)


def test_a_house_cannot_be_handed_to_one_player(table):
    refusal = table.nora.is_refused("hand-over", table.house, player=table.ada.seat.pk)
    assert "whole group" in refusal


def test_what_the_narrator_does_for_a_player_is_logged_as_on_their_behalf(table):
    draft = table.draft()
    for name, form in [
        ("draft-sex", {"sex": "female"}),
        ("draft-roll", {"table": "goal"}),
        ("abandon", {}),
    ]:
        before = table.last_event
        table.nora.does(name, draft, **form)
        assert table.last_event != before
        assert (table.last_event.seat_name, table.last_event.on_behalf_of) == ("Nora", "Ada")
    assert "Nora, on behalf of Ada" in table.ada.reads("log")


def test_the_narrator_can_begin_a_character_for_a_player(table):
    table.nora.does("character-begin", name="Wyl", player=table.ben.seat.pk)
    assert table.ben.seat.subjects.get().name == "Wyl"
    assert table.last_event.on_behalf_of == "Ben"
