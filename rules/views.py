from typing import NamedTuple

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import page
from campaigns.forms import valid
from campaigns.models import Seat
from rules.browsing import Chapter, matching, tags_of
from rules.entries import Entry
from rules.pendragon import chapters as pendragon
from rules.sifrp import chapters as sifrp
from rules.sifrp.custom.forms import FORMS
from rules.store import book_of

CHAPTERS = {"sifrp": sifrp.CHAPTERS, "pendragon": pendragon.CHAPTERS}


class Listing(NamedTuple):
    entry: Entry
    kind: str
    is_house_rule: bool
    can_change: bool


class SearchForm(forms.Form):
    q = forms.CharField(label="Search", max_length=100, required=False)
    chapter = forms.CharField(required=False)
    tag = forms.CharField(required=False)


@page
def catalog(request: HttpRequest, seat: Seat) -> HttpResponse:
    book, asked = book_of(seat.campaign), valid(SearchForm, request)
    chapters = CHAPTERS[book.GAME]
    chapter = next((each for each in chapters if each.slug == asked["chapter"]), None)
    tags = tags_of(chapter, book) if chapter else []
    tag = asked["tag"] if asked["tag"] in tags else ""
    own = set(seat.campaign.house_rules.values_list("kind", "slug"))
    kinds = {shape: kind for kind, shape in book.shapes().items()}

    def listing(entry: Entry) -> Listing:
        kind = kinds[type(entry)]
        is_ruled = (kind, entry.slug) in own
        form = FORMS.get(kind) if book.GAME == "sifrp" and seat.is_narrator else None
        can_change = form is not None and bool(not form.settles or entry.unconfirmed or is_ruled)
        return Listing(entry, kind, is_ruled, can_change)

    def listings(each: Chapter) -> list[Listing]:
        entries = matching(each, book, asked["q"], tag)
        return [listing(entry) for entry in entries if seat.is_narrator or not entry.is_hidden]

    found = [(each, listings(each)) for each in ([chapter] if chapter else chapters)]
    context = {
        "book": book,
        "query": asked["q"],
        "chapters": chapters,
        "chapter": chapter,
        "tags": tags,
        "tag": tag,
        "found": [(each, entries) for each, entries in found if entries],
    }
    return render(request, "rules/catalog.html", context)
