from django.utils.http import urlencode

from campaigns.models import Seat
from campaigns.templatetags.common import path_of
from journal.search.query import Query
from journal.search.results import Group, Hit, Window
from rules.browsing import matching, texts_of
from rules.entries import Entry
from rules.store import book_of
from rules.views.catalog import CHAPTERS


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    book, catalog = book_of(seat.campaign), path_of("catalog", seat.campaign_id)
    kinds = {shape: kind for kind, shape in book.shapes().items()}
    found = [
        (query.rank(entry.name), chapter, entry)
        for chapter in CHAPTERS[book.GAME]
        for entry in matching(chapter, book, query.typed, "")
        if _is_seen(entry, seat)
    ]
    found.sort(key=lambda each: each[0])
    hits = []
    for rank, chapter, entry in window.of(found):
        asked = urlencode({"chapter": chapter.slug, "q": entry.name})
        url = f"{catalog}?{asked}#entry-{kinds[type(entry)]}-{entry.slug}"
        name, snippet = query.marked(entry.name), query.snippet(_text(entry, query), entry.name)
        hits.append(Hit(url, name, chapter.title, snippet, rank))
    return [Group("catalog", "Catalog", hits, window.leaves_some(found))]


def names(seat: Seat) -> list[str]:
    book = book_of(seat.campaign)
    entries = (entry for chapter in CHAPTERS[book.GAME] for entry in chapter.entries(book))
    return [each.name for each in entries if _is_seen(each, seat)]


def _is_seen(entry: Entry, seat: Seat) -> bool:
    return seat.is_narrator or not (entry.is_hidden or entry.is_secret)


def _text(entry: Entry, query: Query) -> str:
    """Its summary, and whatever else of it has a word that the name and the summary lack."""
    lacking = query.lacking_in(f"{entry} {entry.summary}")
    others = [each for each in texts_of(entry) if lacking - query.lacking_in(each)]
    return " · ".join(filter(None, [entry.summary, *others]))
