"""The pages on which house rules are written."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaigns.long_lists import FIRST_ROWS, LongList
from campaigns.models import Request, Seat, Subject, Visibility
from campaigns.models.subjects import LIVING
from campaigns.permissions import narrator_only, own_subject
from campaigns.text import by_name
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from rules.entries import Entry
from rules.events import ProposedDrawback
from rules.services import house_rules, proposals
from rules.sifrp.house_rules.boxes import Answers
from rules.sifrp.house_rules.draft import Draft, Original
from rules.sifrp.house_rules.forms import FORMS, STARTS, TOPICS, why_it_stays
from rules.sifrp.house_rules.reading import read_back, replaced_lines
from rules.sifrp.house_rules.references import naming
from rules.store import own_data, rulebook


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    book = rulebook(seat.campaign)
    own = set(seat.campaign.house_rules.values_list("kind", "slug"))
    every = [(kind, each) for kind in FORMS for each in getattr(book, kind).values()]
    every = [(kind, each) for kind, each in every if seat.is_narrator or not each.is_secret]
    context: dict[str, Any] = {
        "rules": LongList(
            [(kind, each) for kind, each in every if (kind, each.slug) in own],
            lambda some: [
                (kind, each, read_back(each, book), replaced_lines(kind, each, book))
                for kind, each in some
            ],
        ),
    }
    if seat.is_narrator:
        context["starts"] = STARTS
        context["unconfirmed"] = [
            (TOPICS.get(kind, kind.capitalize()), kind, each, read_back(each, book))
            for kind, each in every
            if each.unconfirmed
        ]
    else:
        context["characters"] = by_name(
            seat.subjects.filter(kind="character", visibility=Visibility.OPEN, state__in=LIVING)
        )
    return render(request, "rules/house_rules.html", context)


@page
def new(request: HttpRequest, seat: Seat, what: str) -> HttpResponse:
    narrator_only(seat)
    original = house_rules.start(seat.campaign, _addable(what))
    to = reverse("house-rule-add", args=[seat.campaign_id, what])
    title = f"New {what}"
    return _editor(
        request, original, original.answers(), title=title, to=to, verb="Add to the catalog"
    )


@action
def add(request: HttpRequest, seat: Seat, what: str) -> HttpResponse:
    narrator_only(seat)
    return _to_the_list(
        request, seat, house_rules.add(_addable(what), request.POST.dict(), by=seat)
    )


@page
def edit(request: HttpRequest, seat: Seat, kind: str, slug: str) -> HttpResponse:
    narrator_only(seat)
    if not (original := house_rules.existing(seat.campaign, kind, slug)):
        raise Http404
    entry = original.parsed(original.data)
    return _editor(
        request,
        original,
        original.answers(),
        title=entry.name,
        to=reverse("house-rule-change", args=[seat.campaign_id, kind, slug]),
        verb="Save the change",
        entry=entry,
        version=request.GET.get("version") or house_rules.version_of(original),
        affected=house_rules.affected_by(seat.campaign, kind, slug),
        named_by=naming((kind, slug), original.book),
        is_changed=original.is_shipped and bool(own_data(seat.campaign, kind, slug)),
        stays=why_it_stays(entry),
        undeletable=house_rules.why_not_deleted(seat.campaign, original),
    )


@action
def change(request: HttpRequest, seat: Seat, kind: str, slug: str) -> HttpResponse:
    narrator_only(seat)
    given = request.POST.dict()
    entry = house_rules.change(kind, slug, given, given.get("version", ""), by=seat)
    return _to_the_list(request, seat, entry)


@action
def hide(request: HttpRequest, seat: Seat, kind: str, slug: str) -> HttpResponse:
    narrator_only(seat)
    house_rules.set_hidden(kind, slug, request.POST.get("hidden") == "true", by=seat)
    return _to_the_list(request, seat)


@action
def restore(request: HttpRequest, seat: Seat, kind: str, slug: str) -> HttpResponse:
    narrator_only(seat)
    house_rules.restore(kind, slug, by=seat)
    return _to_the_list(request, seat)


@action
def delete(request: HttpRequest, seat: Seat, kind: str, slug: str) -> HttpResponse:
    narrator_only(seat)
    house_rules.delete(kind, slug, by=seat)
    return _to_the_list(request, seat)


@page
def proposing(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = _character(seat, pk)
    to = reverse("house-rule-propose", args=[seat.campaign_id, pk])
    original, title = house_rules.start(seat.campaign, "drawback"), f"A drawback for {character}"
    verb = "Add to the catalog" if seat.is_narrator else "Send for approval"
    return _editor(request, original, {}, title=title, to=to, verb=verb)


@action
def propose(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    if seat.is_narrator:  # No request is made, so the log does not name a hidden character.
        _character(seat, pk)
        return _to_the_list(
            request, seat, house_rules.add("drawback", request.POST.dict(), by=seat)
        )
    asked = proposals.propose(_character(seat, pk), request.POST.dict(), by=seat)
    return go_to(request, asked.get_absolute_url())


@page
def proposal(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    asked = _proposal(seat, pk)
    to = reverse("house-rule-accept", args=[seat.campaign_id, pk])
    original = house_rules.start(seat.campaign, "drawback")
    answers = asked.details_as(ProposedDrawback).answers
    return _editor(
        request, original, answers, title=asked.title, to=to, verb="Approve this drawback"
    )


@action
def accept(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    proposals.accept(_proposal(seat, pk), request.POST.dict(), by=seat)
    return _to_the_list(request, seat)


def _editor(request: HttpRequest, original: Original, first: Answers, **more: Any) -> HttpResponse:
    """The form asks for this page again as it changes, so its answers live in the address."""
    is_begun = "version" in request.GET
    draft = Draft(original, request.GET.dict() if is_begun else first)
    reading = [] if draft.errors else read_back(draft.entry, draft.book)
    context = {
        "original": original,
        "draft": draft,
        "reading": reading,
        "shows_errors": is_begun or draft.written.get("name"),
    }
    return render(request, "rules/editor.html", context | more)


def _to_the_list(request: HttpRequest, seat: Seat, entry: Entry | None = None) -> HttpResponse:
    place = f"#rule-{entry.slug}" if entry else ""
    if entry and seat.campaign.house_rules.count() > FIRST_ROWS:
        place = f"?more=rules{place}"  # It may not be among the first.
    return go_to(request, reverse("house-rules", args=[seat.campaign_id]) + place)


def _addable(what: str) -> str:
    if what not in STARTS:
        raise Http404
    return what


def _character(seat: Seat, pk: UUID) -> Subject:
    return own_subject(Subject.objects.filter(kind="character"), seat, pk)


def _proposal(seat: Seat, pk: UUID) -> Request:
    narrator_only(seat)
    return get_object_or_404(
        Request, pk=pk, kind=proposals.KIND, subject__campaign=seat.campaign_id
    )
