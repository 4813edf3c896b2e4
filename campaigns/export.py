"""The log as a file, oldest first. Nothing comes from `details`, which may hold veiled numbers."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable

from asgiref.sync import sync_to_async
from django.db import connection

from campaigns import topics
from campaigns.games import GAMES
from campaigns.models import Audience, Event
from campaigns.search import Search

BATCH = 500
COLUMNS = ("Time", "In play", "Person", "On behalf of", "About", "Kind", "Seen by")
COLUMNS_OF_TEXT = ("What happened", "Note", "Changes", "Undone")
BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads every accent.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]")
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


async def as_csv(search: Search) -> AsyncIterator[str]:
    yield BYTE_ORDER_MARK + _rows([COLUMNS + COLUMNS_OF_TEXT])
    async for batch in _batches(search):
        yield _rows(_cells(each, search) for each in batch)


async def as_markdown(search: Search) -> AsyncIterator[str]:
    campaign, month = search.seat.campaign, None
    yield f"# {_escaped(campaign.name)}\n"
    async for batch in _batches(search):
        lines = []
        for event in batch:
            if event.month != month:
                month = event.month
                lines.append(f"\n## {GAMES[campaign.game].date(month)}\n\n")
            lines.append(_item(event, search))
        yield "".join(lines)


async def _batches(search: Search) -> AsyncIterator[list[Event]]:
    after = 0
    while batch := await sync_to_async(_batch)(search, after):
        yield batch
        after = batch[-1].number


def _batch(search: Search, after: int) -> list[Event]:
    events = search.events.filter(number__gt=after).order_by("number")
    batch = list(events.to_show().defer("details")[:BATCH])
    if not connection.in_atomic_block:
        connection.close()  # Back to the pool, so that a slow download holds nobody up.
    return batch


def _cells(event: Event, search: Search) -> list[str]:
    return [
        event.at.astimezone(search.zone).isoformat(" ", "seconds"),
        GAMES[search.seat.campaign.game].date(event.month),
        event.seat_name,
        event.on_behalf_of,
        event.subject_name,
        topics.NAMES[event.topic],
        Audience(event.audience).label,
        event.text,
        event.note,
        _changes(event),
        event.fate if event.is_undone else "",
    ]


def _rows(rows: Iterable[Iterable[str]]) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    written = io.StringIO()
    safe = ([f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(written, quoting=csv.QUOTE_ALL).writerows(safe)
    return written.getvalue()


def _item(event: Event, search: Search) -> str:
    byline = [
        f"{event.at.astimezone(search.zone):%Y-%m-%d %H:%M}",
        event.seat_name + f", on behalf of {event.on_behalf_of}" * bool(event.on_behalf_of),
        event.subject_name,
        "" if event.audience == Audience.PUBLIC else event.audience.title(),
        event.fate if event.is_undone else "",
    ]
    lines = [f"- **{_escaped(' · '.join(filter(None, byline)))}** {_escaped(event.text)}\n"]
    for label, text in (("Note", event.note), ("Changes", _changes(event))):
        if text:
            lines.append(f"  - {label}: {_escaped(text)}\n")
    return "".join(lines)


def _changes(event: Event) -> str:
    return "; ".join(
        f"{each['what']} {each['shown'] or '{before} → {after}'.format(**each)}"
        for each in event.changes
    )


def _escaped(text: str) -> str:
    """On one line, and never at the start of one, so that it cannot open a block either."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
