import re
from datetime import UTC, datetime, timedelta
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from campaigns.problems import Refusal
from journal.sessions import dates, ics
from tests.journal.session_helpers import a_date, end, start
from tests.scenes.scene_helpers import strike

BERLIN = ZoneInfo("Europe/Berlin")


def entry(person):
    body = person.get("session-calendar").content
    assert max(map(len, body.split(b"\r\n"))) <= 75
    lines = body.decode().replace("\r\n ", "").split("\r\n")
    assert lines.pop() == ""
    return dict(line.split(":", 1) for line in lines)


@pytest.mark.parametrize(("day", "hour"), [(27, 18), (28, 17)])
def test_seven_in_the_evening_follows_summer_time(day, hour):
    at = dates.moment(datetime(2027, 3, day, 19), BERLIN)
    assert at == datetime(2027, 3, day, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("month", "day", "why"), [(3, 28, "does not exist"), (10, 31, "happens twice")]
)
def test_a_time_that_the_clock_skips_or_repeats_is_refused(month, day, why):
    with pytest.raises(Refusal, match=f"02:30 on {day} .* {why} in Europe/Berlin"):
        dates.moment(datetime(2027, month, day, 2, 30), BERLIN)


def test_a_line_is_folded_between_characters():
    parts = list(ics.folded("SUMMARY:" + "é🐉" * 40))
    assert max(map(len, parts)) <= 75
    assert "".join(each.decode().removeprefix(" ") for each in parts) == "SUMMARY:" + "é🐉" * 40


def test_the_calendar_entry_keeps_its_id_and_its_sequence_only_rises(table):
    nora, ada = table.nora, table.ada
    typed = a_date(zone="Asia/Kolkata", title="Ice; fire, \\n", place="END:VEVENT\r\n" + "ö" * 99)
    nora.does("session-set-date", **typed)
    first = entry(ada)
    assert first["DTSTART"] == typed["day"].replace("-", "") + "T133000Z"
    assert first["SUMMARY"].endswith(r": Ice\; fire\, \\n")
    assert first["LOCATION"] == "END:VEVENT " + "ö" * 99

    nora.does("session-set-date", **a_date(8))
    moved = entry(ada)
    strike(table, table.last_event)
    back = entry(ada)
    assert [each["SEQUENCE"] for each in (first, moved, back)] == ["0", "1", "2"]
    assert first["UID"] == moved["UID"] == back["UID"]
    assert back["DTSTART"] == first["DTSTART"] != moved["DTSTART"]

    nora.does("session-clear-date")
    assert "No date is set" in ada.reads("journal-sessions")
    assert ada.get("session-calendar").status_code == 422
    nora.does("session-set-date", **a_date(9))
    assert entry(ada)["UID"] == first["UID"]


def test_playing_uses_up_the_date_of_that_day_and_no_other(table):
    table.nora.does("session-set-date", **a_date(title="The pass"))
    planned = entry(table.ada)["UID"]
    assert start(table).title == ""
    end(table)
    assert "Next session" in table.ada.reads("campaign").partition("The party")[0]

    evening = datetime.fromisoformat(a_date()["day"] + "T18:50Z")
    with patch("django.utils.timezone.now", return_value=evening):
        assert start(table).title == "The pass"
        assert "No date is set" in table.ada.reads("journal-sessions")
        table.nora.does("session-set-date", **a_date())
        end(table)
        assert entry(table.ada)["UID"] != planned


def test_a_date_that_is_past_or_far_off_is_refused(table):
    assert "is in the past" in table.nora.is_refused("session-set-date", **a_date(-1))
    assert "next 2 years" in table.nora.is_refused("session-set-date", **a_date(800))
    assert "Time zone" in table.nora.is_refused("session-set-date", **a_date(zone="Mars/Olympus"))


def test_the_form_shows_the_date_in_the_narrators_zone(table):
    at = (timezone.now() + timedelta(days=3)).replace(hour=10, minute=0)
    dates.set_date(at, UTC, by=table.nora.seat)
    page = table.nora.get("journal-sessions", zone="Asia/Tokyo").content.decode()
    assert re.findall(r'name="(?:zone|time)" value="(.*?)"', page) == ["Asia/Tokyo", "19:00"]
