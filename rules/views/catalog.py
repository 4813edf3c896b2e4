from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import page
from rules.browsing import Chapter, matching, tags_of
from rules.entries import Entry
from rules.forms import SearchForm
from rules.pendragon import chapters as pendragon
from rules.sifrp.browsing import chapters as sifrp
from rules.sifrp.house_rules.forms import can_change
from rules.store import book_of

CHAPTERS = {"sifrp": sifrp.CHAPTERS, "pendragon": pendragon.CHAPTERS}


class Listing(NamedTuple):
    entry: Entry
    kind: str
    is_house_rule: bool
    can_change: bool


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    book, asked = book_of(seat.campaign), valid(SearchForm, request)
    chapters = CHAPTERS[book.GAME]
    chapter = next((each for each in chapters if each.slug == asked["chapter"]), None)
    tags = tags_of(chapter, book) if chapter else []
    tag = asked["tag"] if asked["tag"] in tags else ""
    own = set(seat.campaign.house_rules.values_list("kind", "slug"))
    kinds = {shape: kind for kind, shape in book.shapes().items()}
    is_editor = book.GAME == "sifrp" and seat.is_narrator

    def listing(entry: Entry) -> Listing:
        kind = kinds[type(entry)]
        is_ruled = (kind, entry.slug) in own
        is_open = is_editor and can_change(kind, entry, is_house_rule=is_ruled)
        return Listing(entry, kind, is_ruled, is_open)

    def listings(each: Chapter) -> list[Listing]:
        entries = matching(each, book, asked["q"], tag)
        return [listing(entry) for entry in entries if seat.is_narrator or not entry.is_hidden]

    found = [(each, listings(each)) for each in ([chapter] if chapter else chapters)]
    found = [(each, entries) for each, entries in found if entries]
    folds: dict[str, list[Listing]] = {}
    if found and chapter and chapter.folds and not (asked["q"] or tag):
        for each in found[0][1]:
            heading = chapter.folds.format(chapter.tags(each.entry, book)[0])
            folds.setdefault(heading, []).append(each)
    context = {
        "book": book,
        "query": asked["q"],
        "chapters": chapters,
        "chapter": chapter,
        "tags": tags,
        "tag": tag,
        "found": found,
        "folds": list(folds.items()),
        "first_with_marks": next((each for each, _ in found if each.layout == "quality"), None),
    }
    return render(request, "rules/catalog.html", context)
