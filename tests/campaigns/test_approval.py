"""Submitting, sending back, withdrawing and approving."""

from dataclasses import replace

from tests.coins import DRAGON, STAG
from tests.table import KNIGHT, hidden, rolling, validation


def as_seen(table, asked):
    return {"answer": "grant", "version": hidden(table.nora.get("request", asked), "version")}


def state(asked):
    return validation(asked.subject).character.state


def test_an_unfinished_character_cannot_be_submitted(table):
    draft = table.blank()
    assert "210 XP for abilities is not spent yet" in table.ada.is_refused("submit", draft)
    assert not draft.requests.exists()


def test_an_approved_character_enters_play_with_the_coin_that_is_left(table):
    draft = table.draft(replace(KNIGHT, goods=()))
    with rolling(2, 2, 2, 2):
        table.ada.does("draft-roll", draft, table="coin")
    for good in ("weapons/longsword", "armor/mail"):  # 500 stags each.
        table.ada.does("draft-buy", draft, set=f"{good}=common")
    table.ada.does("submit", draft)
    asked = draft.requests.get()
    assert "Approve Ser Aldo" in table.nora.reads("requests")
    table.nora.does("answer", asked, **as_seen(table, asked))
    draft.refresh_from_db()
    assert draft.in_play
    assert draft.coin == 8 * DRAGON - 1000 * STAG
    assert table.last_event.changes[0]["after"] == draft.coin
    assert "Ser Aldo enters play." in table.ben.reads("log")


def test_a_submitted_character_is_frozen_until_it_is_taken_back(table):
    asked = table.submitted()
    for person in (table.ada, table.nora):
        assert "awaiting approval" in person.is_refused("draft-sex", asked.subject, sex="female")
    assert "awaiting approval" in table.ada.is_refused("submit", asked.subject)
    table.ada.does("withdraw", asked)
    table.ada.does("draft-sex", asked.subject, sex="female")


def test_sending_back_needs_a_note_which_the_player_then_sees(table):
    asked = table.submitted()
    form = as_seen(table, asked) | {"answer": "refuse"}
    assert "Write a note" in table.nora.is_refused("answer", asked, **form)
    table.nora.does("answer", asked, **form, reply="Too grim.")
    assert "sent this back: Too grim." in table.ada.reads(
        "character-builder", asked.subject, "house"
    )


def test_an_old_tab_cannot_approve_a_character_that_was_taken_back_and_changed(table):
    asked = table.submitted()
    old_tab = as_seen(table, asked)
    table.ada.does("withdraw", asked)
    table.ada.does("draft-sex", asked.subject, sex="female")
    table.ada.does("submit", asked.subject)
    assert "it was withdrawn" in table.nora.is_refused("answer", asked, **old_tab)
    again = asked.subject.requests.last()
    assert "changed since you looked" in table.nora.is_refused("answer", again, **old_tab)
    assert state(asked) == "submitted"


def test_a_request_is_answered_once(table):
    asked = table.submitted()
    form = as_seen(table, asked)
    table.nora.does("answer", asked, **form)
    assert "it was approved" in table.nora.is_refused("answer", asked, **form)
    assert "it was approved" in table.ada.is_refused("withdraw", asked)
    assert "no longer a draft" in table.ada.is_refused("draft-age", asked.subject, age="old")


def test_the_rules_are_checked_again_at_approval(table):
    house = table.house
    asked = table.submitted()
    form = as_seen(table, asked)
    table.nora.does("holding-resources", house, influence=-25, reason="Disgrace.")
    said = "Status cannot be 4. The house's Influence limits Status to 3"
    assert said in table.nora.is_refused("answer", asked, **form)
    assert state(asked) == "submitted"


def test_approval_clears_the_drafts_other_requests_from_the_desk(table):
    draft = table.draft()
    table.ada.does("draft-another-roll", draft, table="coin")
    table.ada.does("submit", draft)
    asked = draft.requests.last()
    table.nora.does("answer", asked, **as_seen(table, asked))
    assert "No requests are waiting" in table.nora.reads("requests")


def test_the_narrator_is_shown_what_needs_permission(table):
    asked = table.submitted(replace(KNIGHT, qualities=["forgetful"]))
    assert "The required drawback is Forgetful" in table.nora.reads("request", asked)


def test_the_narrator_is_shown_the_rolls_of_abandoned_drafts(table):
    unlucky = table.blank()
    with rolling(6, 6, 6):
        table.ada.does("draft-roll", unlucky, table="age")
    table.ada.does("abandon", unlucky)
    assert "abandoned draft: Wyl Age Venerable" in table.nora.reads("request", table.submitted())
