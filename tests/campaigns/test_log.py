import pytest
from django.db import DatabaseError, connection, transaction

from campaigns.models import Event
from campaigns.services.log import write_note


@pytest.mark.parametrize(
    "statement", ["UPDATE campaigns_event SET text = 'Forged'", "DELETE FROM campaigns_event"]
)
def test_the_database_refuses_to_change_the_log(table, statement):
    refused = pytest.raises(DatabaseError, match="Cannot update or delete")
    with refused, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


def test_each_campaign_numbers_its_own_events_without_a_gap(table):
    write_note("Elsewhere.", "public", by=table.otto.seat)
    table.ada.is_refused("note", text="Hush.", audience="secret")
    table.ada.does("note", text="Here.")
    assert [each.number for each in table.campaign.events.all()] == [4, 3, 2, 1]
    assert "Elsewhere." not in table.nora.reads("log")


def test_a_note_stays_text(table):
    table.ada.does("note", text="<b>=1+1</b>")
    page = table.ben.get("log").content.decode()
    assert "&lt;b&gt;=1+1&lt;/b&gt;" in page
    assert "<b>=1+1" not in page


def test_a_note_may_fill_its_box_with_line_breaks_counted_as_the_browser_counts_them(table):
    table.ada.does("note", text="a\r\n" * 249 + "aa")
    assert "at most 500" in table.ada.is_refused("note", text="a" * 501)


def test_older_pages_hold_every_event_once(table):
    for number in range(60):
        write_note(f"Note {number}", "public", by=table.ada.seat)
    first = table.ben.get("log").context
    second = table.ben.get("log", event=first["entries"][-1].latest.pk).context
    assert [each.latest for each in first["entries"] + second["entries"]] == list(
        Event.objects.all()
    )
    assert (first["more"], second["more"]) == (True, False)
