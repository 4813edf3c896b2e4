from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action, page
from campaigns.views.entry import Invalid, showing_messages
from campaigns.views.responses import go_to
from knights.forms.tables import FORMS, NewTableForm, SettingsForm
from knights.services import tables
from rules.pendragon.chapters import CHAPTERS
from rules.store import pendragon


def _table(seat: Seat, kind: str, slug: str) -> dict[str, Any]:
    narrator_only(seat)
    book = pendragon(seat.campaign)
    if kind not in FORMS or slug not in getattr(book, kind):
        raise Http404
    if not _has_a_page(entry := getattr(book, kind)[slug]):
        raise Http404
    return {"entry": entry, "book": book}


def _has_a_page(entry: Any) -> bool:
    """An option is set on the first page."""
    return not getattr(entry, "is_option", False)


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    book, chapters = pendragon(seat.campaign), {each.slug: each for each in CHAPTERS}
    entry_maps = [
        (chapters[kind], [each for each in chapters[kind].entries(book) if _has_a_page(each)])
        for kind in FORMS
    ]
    context = {"settings": SettingsForm(book=book), "entry_maps": entry_maps}
    return render(request, "knights/tables/index.html", context)


@page
def show(request: HttpRequest, seat: Seat, kind: str, slug: str) -> HttpResponse:
    table = _table(seat, kind, slug)
    context = table | {"kind": kind, "form": FORMS[kind](**table)}
    return render(request, "knights/tables/table.html", context)


@showing_messages
@action
def fill_in(request: HttpRequest, seat: Seat, kind: str, slug: str) -> HttpResponse:
    table = _table(seat, kind, slug)
    if not (form := FORMS[kind](request.POST, **table)).is_valid():
        context = table | {"kind": kind, "form": form}
        raise Invalid(render(request, "knights/tables/table.html", context, status=422))
    event = tables.fill_in(kind, slug, form.cleaned_data, by=seat)
    messages.success(request, event.text)
    return go_to(request, reverse("pendragon-tables", args=[seat.campaign_id]))


@action
def add(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    given = valid(NewTableForm, request)
    slug = tables.add(**given, by=seat)
    return go_to(request, reverse("pendragon-table", args=[seat.campaign_id, given["kind"], slug]))


@action
def change_settings(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(SettingsForm, request, book=pendragon(seat.campaign))
    messages.success(request, tables.change_settings(given, by=seat).text)
