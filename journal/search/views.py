from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import page
from journal.search import in_catalog, in_families, in_log, in_pages, in_prepared, in_set_pieces
from journal.search.query import Query
from journal.search.results import Group, Window

LONGEST_QUERY = 100
UNDER_THE_BOX, IN_EACH_GROUP, IN_ONE_GROUP = 3, 5, 25
# By group, in the order that they have when their best hits are equally good.
SOURCES = {
    **dict.fromkeys(in_pages.GROUPS, in_pages.search),
    "families": in_families.search,
    "prepared": in_prepared.search,
    "battles": in_set_pieces.search,
    "catalog": in_catalog.search,
    "log": in_log.search,
}


class SearchForm(forms.Form):
    q = forms.CharField(label="Search", max_length=LONGEST_QUERY, required=False)
    group = forms.ChoiceField(choices=[(e, e) for e in SOURCES if e != "log"], required=False)
    page = forms.IntegerField(min_value=1, max_value=1000, required=False)


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    asked = valid(SearchForm, request)
    only, number = asked["group"], asked["page"] or 1
    window = Window((number - 1) * IN_ONE_GROUP, IN_ONE_GROUP) if only else Window(0, IN_EACH_GROUP)
    context: dict[str, Any] = {"query": asked["q"], "only": only, "number": number}
    context["groups"] = find(asked["q"], seat, window, only)
    if not (context["groups"] or only):
        context["nearest"] = nearest(asked["q"], seat)
    return render(request, "journal/search/page.html", context)


@page
def quick(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Under the masthead's box."""
    typed = valid(SearchForm, request)["q"]
    groups = find(typed, seat, Window(0, UNDER_THE_BOX))
    context = {"query": typed, "groups": groups, "nearest": "" if groups else nearest(typed, seat)}
    return render(request, "journal/search/quick.html", context)


def find(typed: str, seat: Seat, window: Window, only: str = "") -> list[Group]:
    query = Query(typed)
    if not query.words:
        return []
    sources = [SOURCES[only]] if only else dict.fromkeys(SOURCES.values())
    groups = [group for search in sources for group in search(query, seat, window)]
    groups = [each for each in groups if each.hits and only in ("", each.key)]
    return sorted(groups, key=lambda each: each.hits[0].rank)


def nearest(typed: str, seat: Seat) -> str:
    """A name to offer when nothing is found. It is chosen only from those that the seat may see."""
    query = Query(typed)
    if not query.words:
        return ""
    return query.nearest([*in_pages.names(seat), *in_catalog.names(seat)])[:LONGEST_QUERY]
