from django.utils.http import urlencode

from campaigns.models import Seat
from campaigns.templatetags.common import path_of
from journal.search.query import Query
from journal.search.results import Group, Hit, Window
from rules.browsing import matching
from rules.store import book_of
from rules.views.catalog import CHAPTERS


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    book, catalog = book_of(seat.campaign), path_of("catalog", seat.campaign_id)
    kinds = {shape: kind for kind, shape in book.shapes().items()}
    found = [
        (query.rank(entry.name), chapter, entry)
        for chapter in CHAPTERS[book.GAME]
        for entry in matching(chapter, book, query.typed, "")
        if seat.is_narrator or not (entry.is_hidden or entry.is_secret)
    ]
    found.sort(key=lambda each: each[0])
    hits = []
    for rank, chapter, entry in window.of(found):
        asked = urlencode({"chapter": chapter.slug, "q": entry.name})
        url = f"{catalog}?{asked}#entry-{kinds[type(entry)]}-{entry.slug}"
        name, snippet = query.marked(entry.name), query.snippet(entry.summary, entry.name)
        hits.append(Hit(url, name, chapter.title, snippet, rank))
    return [Group("catalog", "Catalog", hits, window.leaves_some(found))]
