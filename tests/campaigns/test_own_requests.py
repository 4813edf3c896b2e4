"""A Narrator never waits for their own approval, only for the players' consent."""

from dataclasses import replace

from campaigns.models import Request
from characters.services.narrator import cast
from tests.table import KNIGHT, validation


def waiting():
    return Request.objects.filter(answer="waiting")


def test_a_narrators_draft_enters_play_and_a_players_waits(table):
    own, players = table.draft(player=table.nora), table.draft()
    assert table.nora.does("submit", own)["HX-Redirect"] == own.get_absolute_url()
    table.ada.does("submit", players)
    own.refresh_from_db()
    assert own.in_play
    assert [each.subject_id for each in waiting()] == [players.pk]
    assert not own.events.filter(kind__in=("request", "answer"))


def test_the_partys_consent_is_still_asked_and_the_last_yes_is_enough(table):
    heir = table.draft(replace(KNIGHT, qualities=["flaw=thievery", "heir"]))
    table.nora.does("submit", heir)
    table.ben.does("give-word", waiting().get(), agrees="false")
    table.ben.does("give-word", waiting().get(), agrees="true")
    heir.refresh_from_db()
    assert heir.in_play


def test_a_hidden_npc_takes_a_benefit_and_buys_off_a_drawback_at_once(table):
    [guard] = cast.create_from_template("guard", "", 1, by=table.nora.seat)
    table.nora.does("narrator-adjust", guard, number="destiny", amount=2, way="add", reason="Luck")
    table.nora.does("growth-take", guard, quality="heir")
    table.nora.does("narrator-impose", guard, quality="nemesis")
    table.nora.does("growth-buy-off", guard, row=guard.qualities.get(entry__slug="nemesis").pk)
    now = validation(guard)
    assert [each.quality.slug for each in now.sheet.qualities] == ["heir"]
    assert (now.character.destiny, now.character.destiny_reserved) == (0, 0)
    assert not waiting()


def test_a_drawback_that_the_narrator_writes_is_added_at_once(table):
    table.nora.does("house-rule-propose", table.character(), name="Forge-deaf")
    assert "Forge-deaf" in table.nora.reads("house-rules")
    assert not waiting()
