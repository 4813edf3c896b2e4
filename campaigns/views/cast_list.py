"""The Cast page: the Narrator's people and the other houses, to search, hide and reveal."""

from collections.abc import Callable
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns import kinds
from campaigns.models import Seat, State, Subject
from campaigns.text import fold
from campaigns.views.decorators import page

PER_PAGE = 30


class Entry(NamedTuple):
    heading: str
    subject: Subject
    about: str
    state: str

    def matches(self, words: list[str]) -> bool:
        text = fold(f"{self.subject} {self.about} {self.state or State.APPROVED.label}")
        return all(word in text for word in words)


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    lists = [each for each in kinds.CAST_LISTS.values() if each.game == seat.campaign.game]
    lists.sort(key=lambda each: each.heading != "People")
    everyone = [
        Entry(each.heading, who, about, who.state_for(seat))
        for each in lists
        for who, about in each.entries(seat)
    ]
    query, only = request.GET.get("q", "")[:80], request.GET.get("only", "")
    words = fold(query).split()
    matching = [each for each in everyone if each.matches(words)]
    groups = {
        name: [each for each in matching if belongs(each)]
        for name, belongs in _filters(lists, seat).items()
    }
    only = only if only in groups else "all"
    shown = Paginator(groups[only], PER_PAGE).get_page(request.GET.get("page"))
    context: dict[str, object] = {"query": query, "only": only, "groups": groups, "shown": shown}
    context |= {"is_empty": not everyone, "summary_rows": {}}
    if seat.is_narrator:
        # Reading a sheet is slow, so only this page's people have their numbers.
        among = Q(pk__in=[each.subject.pk for each in shown])
        rows = kinds.CASTS[seat.campaign.game].summary_rows(seat, among)
        context["summary_rows"] = {each.subject.pk: each for each in rows}
        context |= kinds.sections(kinds.CAST_FORMS, seat)
    return render(request, "campaigns/cast_list.html", context)


def _filters(lists: list[kinds.CastList], seat: Seat) -> dict[str, Callable[[Entry], bool]]:
    def under(heading: str) -> Callable[[Entry], bool]:
        return lambda entry: entry.heading == heading

    filters: dict[str, Callable[[Entry], bool]] = {"all": lambda entry: True}
    if len(lists) > 1:
        filters |= {each.heading.lower(): under(each.heading) for each in lists}
    if seat.is_narrator:
        filters["hidden"] = lambda entry: not entry.subject.is_known
        filters["revealed"] = lambda entry: entry.subject.is_known
    return filters
