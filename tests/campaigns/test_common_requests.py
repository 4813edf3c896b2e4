"""What every page and action saves by doing once, and that none of it is ever out of date."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Event
from campaigns.undo.services import undo


@pytest.fixture
def log_is_kept(settings):
    settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}


def queries_with(words, request):
    with CaptureQueriesContext(connection) as made:
        request()
    return sum(words in each["sql"] for each in made)


def beside_the_page(person, **query):
    return person.get("tray", **query).text.partition('id="events"')[2]


@pytest.mark.usefixtures("log_is_kept")
class TestTheLogBesideThePage:
    def test_is_read_once_while_nothing_happens(self, table):
        table.ada.does("note", text="A raven comes.", audience="public")
        assert queries_with('"campaigns_event"."text"', lambda: table.ada.get("tray")) == 1
        assert queries_with('"campaigns_event"."text"', lambda: table.ada.get("requests")) == 0
        assert "A raven comes." in beside_the_page(table.ada)

    def test_shows_a_new_event_and_its_undo(self, table):
        beside_the_page(table.ada)
        table.ben.does("note", text="A raven comes.", audience="public")
        assert "A raven comes." in beside_the_page(table.ada)
        undo(Event.objects.first(), by=table.nora.seat)
        assert str(Event.objects.get(undoes__isnull=False).pk) in beside_the_page(table.ada)

    def test_is_each_seats_own(self, table):
        table.ada.does("note", text="I pocket the key.", audience="private")
        table.ben.does("note", text="A raven comes.", audience="public")
        assert "I pocket the key." in beside_the_page(table.ada)
        assert "I pocket the key." not in beside_the_page(table.ben)

    def test_shows_no_player_a_secret_that_the_narrator_has_read_or_its_coming(self, table):
        table.ben.does("note", text="A raven comes.", audience="public")
        beside_the_page(table.ada)
        table.nora.does("note", text="The maester did it.", audience="secret")
        assert "The maester did it." in beside_the_page(table.nora)
        # A page that grew slower would tell that something secret had happened.
        assert queries_with('"campaigns_event"."text"', lambda: table.ada.get("tray")) == 0
        assert "The maester did it." not in beside_the_page(table.ada)

    def test_is_the_players_own_under_view_as(self, table):
        table.nora.does("note", text="The maester did it.", audience="secret")
        table.ben.does("note", text="A raven comes.", audience="public")
        assert "The maester did it." in beside_the_page(table.nora)
        viewed = beside_the_page(table.nora, **{"as": table.ada.seat.pk})
        for shown in (viewed, beside_the_page(table.ada)):
            assert "A raven comes." in shown
            assert "The maester did it." not in shown
        # The view's links must not be kept for the player.
        assert "as=" not in beside_the_page(table.ada)

    def test_loses_its_secrets_when_a_narrator_becomes_a_player(self, table):
        table.nora.does("note", text="The maester did it.", audience="secret")
        table.nora.does("change-role", table.ada.seat, role="narrator")
        assert "The maester did it." in beside_the_page(table.ada)
        # With no event, so that only the role differs.
        table.campaign.seats.filter(pk=table.ada.seat.pk).update(role="player")
        assert "The maester did it." not in beside_the_page(table.ada)


def test_the_count_of_requests_follows_the_rows_and_the_role(table):
    def waiting():
        return '<b class="count">1<' in table.ada.get("tray").text

    table.nora.does("change-role", table.ada.seat, role="narrator")
    assert not waiting()
    table.character(player=table.ben).requests.create(
        kind="payout", title="Pay", asked_by=table.ben.seat
    )
    assert waiting()
    table.nora.does("change-role", table.ada.seat, role="player")
    assert not waiting()


def test_each_action_takes_the_lock_once(table):
    def note():
        table.ada.does("note", text="A raven comes.", audience="public")

    assert [queries_with("FOR NO KEY UPDATE", note) for _ in range(2)] == [1, 1]


def tap_in_the_builder(person, draft, **form):
    page = f"http://testserver{person.url('character-builder', draft, 'concept')}"
    headers = {"HX-Request": "true", "HX-Current-URL": page}
    return person.client.post(person.url("draft-age", draft), form, headers=headers)


class TestTheTopOfThePage:
    def test_is_kept_by_a_tap_that_logs_nothing(self, table):
        table.nora.does("call-for", test="will", number=9, subjects=table.character().pk)
        draft = table.blank()
        assert "Roll Will" in table.ada.reads("character-builder", draft, "concept")
        answer = tap_in_the_builder(table.ada, draft, age="old")
        assert answer["Page-Keeps"] == "top"
        assert '<header id="masthead" data-kept></header>' in answer.text
        assert '<aside id="banners" data-kept></aside>' in answer.text
        assert 'id="main"' in answer.text

    def test_is_drawn_again_after_an_event(self, table):
        # The Narrator's change to a player's draft is logged.
        answer = tap_in_the_builder(table.nora, table.blank(), age="old")
        assert "Page-Keeps" not in answer
        assert "data-kept" not in answer.text
        assert 'aria-label="Main"' in answer.text


def test_a_roll_that_changes_nothing_reads_the_sheet_once(table):
    knight = table.character()

    def roll():
        assert "Burn Destiny for +5" in table.ada.does("character-roll", knight, test="will").text

    assert queries_with('FROM "characters_rank"', roll) == 1


def test_a_sheet_asks_for_languages_only_if_it_has_any(table):
    knight = table.character()

    def asked():
        return queries_with(
            '"characters_language"."name"', lambda: table.ada.get("character", knight)
        )

    assert asked() == 0
    knight.set_rank("language:Braavosi", 2)
    assert asked() == 1
    assert "Braavosi" in table.ada.reads("character", knight)
