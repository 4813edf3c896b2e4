"""The next session as an iCalendar file (RFC 5545)."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from django.db.models import Count, Max, Q

from campaigns.models import Campaign
from journal.models import NextSession
from journal.sessions.events import NextSessionSet

LENGTH = timedelta(hours=4)
LONGEST_LINE = 75  # Bytes.
CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")


def calendar_file(planned: NextSession, campaign: Campaign, url: str) -> bytes:
    assert planned.starts_at
    # Counted in the log, so that the sequence also rises when a change is undone.
    dates = campaign.events.filter(topic=NextSessionSet.topic.key, kind=NextSessionSet.kind)
    made = dates.aggregate(
        set=Count("pk"),
        undone=Count("pk", filter=~Q(undone_by=None)),
        set_at=Max("at"),
        undone_at=Max("undone_by__at"),
    )
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Seneschal//Game sessions//EN",
        "BEGIN:VEVENT",
        f"UID:{planned.calendar_id}",
        f"SEQUENCE:{made['set'] + made['undone'] - 1}",
        f"DTSTAMP:{_time(max(filter(None, [made['set_at'], made['undone_at']])))}",
        f"DTSTART:{_time(planned.starts_at)}",
        f"DTEND:{_time(planned.starts_at + LENGTH)}",
        f"SUMMARY:{escaped(campaign.name + ': ' + (planned.title or 'game session'))}",
        *([f"LOCATION:{escaped(planned.place)}"] if planned.place else []),
        f"URL:{url}",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return b"".join(part + b"\r\n" for line in lines for part in folded(line))


def escaped(text: str) -> str:
    return CONTROLS.sub(" ", re.sub(r"[\\;,]", r"\\\g<0>", text))


def folded(line: str) -> Iterator[bytes]:
    """Never in the middle of a character."""
    part = b""
    for character in map(str.encode, line):
        if len(part + character) > LONGEST_LINE:
            yield part
            part = b" "
        part += character
    yield part


def _time(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y%m%dT%H%M%SZ}"
