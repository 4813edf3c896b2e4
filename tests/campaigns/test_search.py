import csv
import io
from datetime import UTC, datetime
from unittest.mock import patch

from asgiref.sync import async_to_sync

from campaigns.models import Campaign, Subject
from campaigns.services import log
from tests.table import text


def found(person, /, **filters):
    return [each.text for each in person.get("log", **filters).context["events"]]


def note(person, words, audience="public"):
    return log.write_note(words, audience, by=person.seat)


@async_to_sync
async def body(response):
    return b"".join([part async for part in response]).decode("utf-8-sig")


def test_the_log_is_filtered_by_who_what_and_when(table):
    house, aldo = table.house, table.character()
    log.record(table.nora.seat, "award", "Paid.", subject=aldo)
    for month, day in ((299 * 12 + 2, 1), (300 * 12, 2), (299 * 12, 3)):
        Campaign.objects.update(month=month)
        late = datetime(2500, 1, day, 23, 30, tzinfo=UTC)
        with patch("campaigns.services.log.timezone.now", return_value=late):
            note(table.ben, f"Day {day}")
    assert found(table.ada, person=table.ben.seat.pk, kind="notes") == ["Day 3", "Day 2", "Day 1"]
    assert found(table.ada, character=aldo.pk)[0] == "Paid."
    assert found(table.ada, house=house.pk, kind="awards") == ["Paid."]
    assert found(table.ada, year=299) == ["Day 3", "Day 1"]
    assert found(table.ada, year=299, month=3) == ["Day 1"]
    second = {"since": "2500-01-02", "until": "2500-01-02"}
    assert found(table.ada, **second) == ["Day 2"]
    assert found(table.ada, **second, offset=60) == ["Day 1"]
    assert "Give the year" in text(table.ada.get("log", month=3))


def test_words_are_found_as_people_type_them_however_long_ago(table):
    told = "Élise’s swords—“Longclaw” will do"
    note(table.ada, told)
    for count in range(52):
        note(table.ada, f"Raven {count}")
    with patch("campaigns.search.RECENT", 10):
        for words in ("elise", "élise's", "SWORD", "longclaw", "Will"):
            assert found(table.ben, q=words) == [told]
        assert found(table.ben, q="sword raven") == found(table.ben, q="':*&!") == []
        first = table.ben.get("log", q="ravens").context["events"]
        assert [each.text for each in first] == [f"Raven {count}" for count in range(51, 1, -1)]
        assert found(table.ben, q="ravens", event=first[-1].pk) == ["Raven 1", "Raven 0"]


def test_what_is_secret_or_private_leaves_no_trace_for_another_seat(table):
    spy = Subject.objects.create(
        campaign=table.campaign, kind="character", name="Varys", is_hidden=True
    )

    def everything():
        pages = [table.ben.reads("log"), table.ben.reads("log", q="poison", kind="notes")]
        return pages + [body(table.ben.get(name)) for name in ("log-csv", "log-markdown")]

    before = everything()
    for event in (note(table.nora, "Poison", "secret"), note(table.ada, "Poison", "private")):
        assert table.ben.get("event", event).status_code == 404
    assert everything() == before
    assert "Varys" not in before[0]
    assert table.ben.get("log", character=spy.pk).status_code == 422
    assert [len(found(each, q="poison")) for each in (table.ada, table.nora)] == [1, 2]


def test_an_export_is_whole_in_order_and_only_ever_text(table):
    for words in ("=1+1", "@SUM(A1)", 'a "b",\n# [c](d) <e>'):
        note(table.ada, words)
    log.record(table.nora.seat, "note", "Plain", details={"difficulty": "veiled"})
    with patch("campaigns.export.BATCH", 3):
        sheet = body(table.ben.get("log-csv", kind="notes"))
        chronicle = body(table.ben.get("log-markdown", kind="notes"))
    cells = [row["What happened"] for row in csv.DictReader(io.StringIO(sheet))]
    assert cells == ["'=1+1", "'@SUM(A1)", 'a "b",\n# [c](d) <e>', "Plain"]
    assert r'a "b", \# \[c\](d) \<e\>' in chronicle
    assert chronicle.count("## Month 1 of 298") == 1
    assert "veiled" not in sheet + chronicle
