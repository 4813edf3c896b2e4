import csv
import io
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from asgiref.sync import async_to_sync
from django.core.management import call_command

from campaigns.events import Awarded, Note
from campaigns.models import Campaign, SearchText, Subject
from campaigns.services import log
from campaigns.web import zones
from tests.table import rolling


def found(person, /, **filters):
    return [each.latest.text for each in person.get("log", **filters).context["entries"]]


def note(person, words, audience="public"):
    return log.write_note(words, audience, by=person.seat)


@async_to_sync
async def body(response):
    return b"".join([part async for part in response]).decode("utf-8-sig")


def test_the_log_is_filtered_by_who_what_and_when(table):
    house, aldo = table.house, table.character()
    log.record(table.nora.seat, Awarded(), "Paid.", subject=aldo)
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


def test_words_are_found_as_people_type_them_however_long_ago(table):
    told = "Élise’s swords—“Longclaw” will do"
    note(table.ada, told)
    for count in range(52):
        note(table.ada, f"Raven {count}")
    with patch("campaigns.log.search.RECENT", 10):
        for words in ("elise", "élise's", "SWORD", "longclaw", "Will"):
            assert found(table.ben, q=words) == [told]
        assert found(table.ben, q="sword raven") == found(table.ben, q="':*&!") == []
        first = [each.latest for each in table.ben.get("log", q="ravens").context["entries"]]
        assert [each.text for each in first] == [f"Raven {count}" for count in range(51, 1, -1)]
        assert found(table.ben, q="ravens", event=first[-1].pk) == ["Raven 1", "Raven 0"]


def test_what_is_secret_or_private_leaves_no_trace_for_another_seat(table):
    spy = Subject.objects.create(
        campaign=table.campaign, kind="character", name="Varys", visibility="hidden"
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
    log.record(table.nora.seat, Note(), "Plain")
    with patch("campaigns.log.export.BATCH", 3):
        sheet = body(table.ben.get("log-csv", kind="notes"))
        chronicle = body(table.ben.get("log-markdown", kind="notes"))
    cells = [row["What happened"] for row in csv.DictReader(io.StringIO(sheet))]
    assert cells == ["'=1+1", "'@SUM(A1)", 'a "b",\n# [c](d) <e>', "Plain"]
    assert r'a "b", \# \[c\](d) \<e\>' in chronicle
    assert chronicle.count("## Month 1, year 298") == 1


def note_at(person, words, *when):
    with patch("campaigns.services.log.timezone.now", return_value=datetime(*when, tzinfo=UTC)):
        return note(person, words)


def rows(person, **filters):
    return list(csv.DictReader(io.StringIO(body(person.get("log-csv", **filters)))))


@pytest.mark.parametrize("recent", [2000, 1])
def test_part_of_a_word_is_found_in_any_alphabet(table, recent):
    wanted = {
        "To Winterfell": ["Winter", "fell", "“winterfell”,"],
        "A longsword": ["sword"],
        "その騎士は強い": ["騎士", "い"],
        "A wolf🐺": ["wolf", "🐺"],
        "Frey/Lannister": ["Frey", "lannister", "y/l"],
        "Glyndŵr, Søren, Łukasz": ["glyndwr", "soren", "łukasz", "LUKASZ SØREN"],
        "Дракон": ["дракон"],
        "D’Arcy": ["d'arcy"],
        r"100% a_b c\d": ["%", "_", "\\"],
    }
    for told in [*wanted, "The end"]:
        note(table.ada, told)
    with patch("campaigns.log.search.RECENT", recent):
        for told, queries in wanted.items():
            for query in queries:
                assert found(table.ben, q=query) == [told], query
                assert [row["What happened"] for row in rows(table.ben, q=query)] == [told]


def test_events_with_no_search_text_get_one_when_the_database_is_migrated(table):
    note(table.ada, "Winterfell")
    SearchText.objects.all().delete()
    assert found(table.ben, q="winter") == []
    call_command("migrate", verbosity=0)
    assert found(table.ben, q="winter") == ["Winterfell"]


def test_events_keep_the_clocks_time_and_are_filtered_by_it_after_it_is_set_back(table):
    note_at(table.ada, "Before", 2500, 1, 1)
    note_at(table.ada, "Ahead", 2500, 1, 31)
    assert note_at(table.ada, "After", 2500, 1, 2).at == datetime(2500, 1, 2, tzinfo=UTC)
    assert found(table.ben, since="2500-01-01") == ["After", "Ahead", "Before"]
    assert found(table.ben, since="2500-01-01", until="2500-01-02") == ["After", "Before"]
    assert found(table.ben, since="2500-01-03") == ["Ahead"]
    assert found(table.ben, since="2500-02-01") == []


def test_days_and_exports_follow_the_readers_named_zone_in_winter_and_summer(table):
    note_at(table.ada, "Winter", 2030, 1, 15, 4, 30)
    note_at(table.ada, "Summer", 2030, 7, 15, 4, 30)
    table.ben.client.cookies[zones.COOKIE] = "America/New_York"
    assert found(table.ben, since="2030-01-14", until="2030-01-14", offset=-240) == ["Winter"]
    assert found(table.ben, since="2030-07-15", until="2030-07-15", offset=-300) == ["Summer"]
    assert [(row["Time"], row["Time zone"]) for row in rows(table.ben, kind="notes")] == [
        ("2030-01-14 23:30:00-05:00", "America/New_York"),
        ("2030-07-15 00:30:00-04:00", "America/New_York"),
    ]
    chronicle = body(table.ben.get("log-markdown"))
    for said in ("Time zone: America/New_York", "2030-01-14 23:30", "2030-07-15 00:30"):
        assert said in chronicle
    assert "America/New_York" in table.ben.reads("log")


@pytest.mark.parametrize("name", ["Mars/Olympus", "America", "/", "x" * 300])
def test_an_unknown_zone_gives_way_to_the_offset_which_is_stated(table, name):
    assert rows(table.ben, zone=name, offset=330)[0]["Time zone"] == "UTC+05:30"


@pytest.mark.parametrize(
    ("filters", "field", "message"),
    [
        ({"month": 3}, "year", "Give the year"),
        ({"since": "2030-02-01", "until": "2030-01-01"}, "until", "This is before"),
        ({"since": "0298-01-01"}, "since", "Give the real date"),
    ],
)
def test_a_filter_that_cannot_work_is_explained_at_its_field(table, filters, field, message):
    for name in ("log", "log-csv"):
        asked = filters | {"q": "raven"}
        page = table.ada.get(name, **asked).content.decode()
        assert f'id="{field}-error">{message}' in page
        assert all(f'value="{value}"' in page for value in asked.values())


def test_the_filters_list_names_in_alphabetical_order(table):
    names = ["Alys", "bran", "Cley", "d’Arcy", "Éowyn", "Zed"]
    for name in reversed(names):
        Subject.objects.create(campaign=table.campaign, kind="character", name=name)
    table.seat("bea")
    choices = table.nora.get("log").context["choices"]
    assert [each.name for each in choices["character"].values()] == names
    assert [each.name for each in choices["person"].values()] == ["Ada", "bea", "Ben", "Nora"]


def test_a_roll_is_exported_and_found_with_all_that_it_shows(table):
    table.nora.does("real-dice", allowed="on")
    table.ada.does("tray-roll", written="2D+1B+1 climb", difficulty=9, faces="2 6 4")
    details = [
        "Rolled with: Real dice",
        "Roll: climb",
        "Dice: 2D+1B+1",
        "Faces: 6, 4, 2 (dropped)",
        "Modifier: +1",
        "Total: 11",
        "Against: Challenging (9)",
        "Outcome: Marginal success, 1 degree",
    ]
    assert rows(table.ben, q="ada 2d+1b real")[0]["Details"].splitlines() == details
    chronicle = body(table.ben.get("log-markdown"))
    assert all(f"  - {line}\n" in chronicle for line in details)


def test_a_label_from_right_to_left_leaves_the_dice_in_one_piece(table):
    with rolling(1, 2):
        shown = table.ada.does("tray-roll", written="2d6", label="טיפוס").content.decode()
    assert '<bdi>טיפוס</bdi></b> <span class="pool">2d6</span>' in shown
    assert 'data-brief="Ada: \u2068טיפוס\u2069: 3."' in shown
    log.record(table.nora.seat, Awarded(), "<i> pays בן דוד 5 stags.")
    assert "&lt;i&gt; pays <bdi>בן דוד</bdi> 5 stags." in table.ada.get("log").content.decode()


def test_the_logs_file_is_named_for_its_campaign_in_any_alphabet(table):
    Campaign.objects.update(name="Łódź")
    assert "%C5%82%C3%B3d%C5%BA-log.csv" in table.ada.get("log-csv")["Content-Disposition"]
