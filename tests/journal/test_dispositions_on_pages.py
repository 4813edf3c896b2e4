import pytest

from campaigns.models import Event
from journal.pages import creating
from journal.pages.people import statistics
from journal.prepared import exporting
from scenes.models import LastingDisposition
from tests.journal.prepared_helpers import npc
from tests.scenes.scene_helpers import strike, tags_for


@pytest.fixture(scope="module", autouse=True)
def two_people(sifrp_cast):
    sifrp_cast.knight, sifrp_cast.harl = sifrp_cast.character(), npc(sifrp_cast)


def feels(table, page, disposition):
    table.nora.does("journal-disposition", page, toward=table.knight.pk, disposition=disposition)


def test_a_characters_page_tells_the_narrator_who_feels_what(table):
    ferryman = creating.create_page("person", "The ferryman", by=table.nora.seat)
    since = Event.objects.first()
    feels(table, table.harl.page, "malicious")
    feels(table, ferryman, "friendly")
    shown = table.nora.reads("journal-page", table.knight.page)
    assert "Friendly The ferryman Malicious Harl Everyone else is Indifferent." in shown
    assert "Indifferent" not in table.ada.reads("journal-page", table.knight.page)
    assert tags_for(table.ada, since) == set()
    assert exporting.dispositions(table.nora.seat) == [
        ("Harl", "Ser Aldo", "Malicious"),
        ("The ferryman", "Ser Aldo", "Friendly"),
    ]
    assert exporting.dispositions(table.ada.seat) == []


def test_setting_one_can_be_undone_and_setting_it_again_logs_nothing(table):
    feels(table, table.harl.page, "dislike")
    feels(table, table.harl.page, "friendly")
    event = table.last_event
    feels(table, table.harl.page, "friendly")
    assert table.last_event == event
    strike(table, event)
    assert exporting.dispositions(table.nora.seat) == [("Harl", "Ser Aldo", "Dislike")]


def test_only_an_npc_or_a_person_has_one(table):
    place = creating.create_page("place", "The ford", by=table.nora.seat)
    form = {"toward": table.knight.pk, "disposition": "friendly"}
    assert "Only a person" in table.nora.is_refused("journal-disposition", place, **form)
    assert "for an NPC" in table.nora.is_refused("journal-disposition", table.knight.page, **form)


def test_pendragon_has_none(round_table):
    priest = creating.create_page("person", "The priest", by=round_table.nora.seat)
    assert "Disposition" not in round_table.nora.reads("journal-page", priest)
    assert round_table.nora.post("journal-disposition", priest).status_code == 404


def test_a_person_keeps_them_when_given_statistics_and_when_that_is_undone(table):
    nora = table.nora.seat
    ferryman = creating.create_page("person", "The ferryman", by=nora)
    feels(table, ferryman, "friendly")
    statistics.give_statistics(ferryman, statistics.sources(nora)["template:guard"], by=nora)
    event, kept = table.last_event, [("The ferryman", "Ser Aldo", "Friendly")]
    assert LastingDisposition.objects.get().holder_id == ferryman.subject_id
    assert exporting.dispositions(nora) == kept
    strike(table, event)
    assert exporting.dispositions(nora) == kept
