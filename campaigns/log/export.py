"""The log as a file, oldest first. It is written from each event's facts."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable

from asgiref.sync import sync_to_async

from campaigns.games import GAMES
from campaigns.log import facts
from campaigns.log.search import Search
from campaigns.models import Audience, Event
from campaigns.web.downloads import release_connection

BATCH = 500
COLUMNS = (
    *("Time", "In play", facts.PERSON, facts.ON_BEHALF_OF, facts.ABOUT, "Kind", facts.SEEN_BY),
    *(facts.TEXT, facts.NOTE, facts.CHANGES, "Undone", "Details", "Time zone"),
)
BYLINE = (facts.PERSON, facts.ON_BEHALF_OF, facts.ABOUT, facts.SEEN_BY)
BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads every accent.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]")
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


async def as_csv(search: Search) -> AsyncIterator[str]:
    yield BYTE_ORDER_MARK + _rows([COLUMNS])
    async for batch in _batches(search):
        yield _rows(_cells(each, search) for each in batch)


async def as_markdown(search: Search) -> AsyncIterator[str]:
    campaign, month = search.seat.campaign, None
    title = f"{campaign.name}, {search.session}" if search.session else campaign.name
    yield f"# {_escaped(title)}\n\nTime zone: {search.zone}\n"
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
    batch = search.batch(BATCH, after=after)
    release_connection()
    return batch


def _cells(event: Event, search: Search) -> list[str]:
    said = facts.facts(event)
    cells = dict(said) | {
        "Time": event.at.astimezone(search.zone).isoformat(" ", "seconds"),
        "In play": GAMES[search.seat.campaign.game].date(event.month),
        "Kind": event.payload.topic.name_in(search.seat.campaign.game),
        "Seen by": Audience(event.audience).label,
        "Undone": "Undone" if event.is_undone else "",
        "Details": "\n".join(str(each) for each in said if each.label not in COLUMNS),
        "Time zone": str(search.zone),
    }
    return [cells.get(column, "") for column in COLUMNS]


def _rows(rows: Iterable[Iterable[str]]) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    written = io.StringIO()
    safe = ([f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(written, quoting=csv.QUOTE_ALL).writerows(safe)
    return written.getvalue()


def _item(event: Event, search: Search) -> str:
    told = facts.facts(event)
    said = dict(told)
    person, behalf, about, seen_by = (said.get(label, "") for label in BYLINE)
    byline = [
        f"{event.at.astimezone(search.zone):%Y-%m-%d %H:%M}",
        person + f", on behalf of {behalf}" * bool(behalf),
        about,
        seen_by,
        "Undone" if event.is_undone else "",
    ]
    heading = _escaped(" · ".join(filter(None, byline)))
    lines = [f"- **{heading}** {_escaped(said.get(facts.TEXT, ''))}\n"]
    lines += [
        f"  - {_escaped(str(each))}\n" for each in told if each.label not in (*BYLINE, facts.TEXT)
    ]
    return "".join(lines)


def _escaped(text: str) -> str:
    """On one line, and never at the start of one, so that it cannot open a block either."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
