from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import page
from campaigns.forms import valid
from campaigns.models import Seat
from rules.browsing import matching, tags_of
from rules.pendragon import chapters as pendragon
from rules.sifrp import chapters as sifrp
from rules.store import book_of

CHAPTERS = {"sifrp": sifrp.CHAPTERS, "pendragon": pendragon.CHAPTERS}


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
    found = [
        (each, matching(each, book, asked["q"], tag))
        for each in ([chapter] if chapter else chapters)
    ]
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
