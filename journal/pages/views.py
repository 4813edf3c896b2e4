"""The Journal, a page, and writing on it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from families.kin import people_known_to
from families.models import Person
from journal.models import Page
from journal.models.pages import LONGEST_TITLE
from journal.pages import creating, forms, listing, news, permissions
from journal.pages.people import family, statistics
from journal.pages.people.copying import main_page
from journal.pages.reading import read_by, reading
from journal.pages.same_name import pages_with_name
from journal.sessions import dates, sections
from journal.sessions.reading import sessions_of
from journal.text.forms import EditorForm
from journal.text.saving import save_text


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = listing.journal(seat, request.GET.get("only", ""), request.GET.get("page"))
    context |= {"deleted_count": listing.deleted_pages(seat).count(), "kinds": forms.CHOSEN_KINDS}
    if "only" not in context:
        context |= _last_and_next_session(seat)
    return render(request, "journal/index.html", context)


def _last_and_next_session(seat: Seat) -> dict[str, Any]:
    recent = list(sessions_of(seat.campaign_id)[:3])
    ended = [each for each in recent if each.ending]
    lines = sections.first_lines(sections.recaps(ended, seat), seat)
    last = next((each for each in ended if each.recap_id in lines), None)
    return {
        "last_session": last,
        "first_lines": lines[last.recap_id] if last and last.recap_id else "",
        "next_session": dates.upcoming(seat.campaign_id, recent[0] if recent else None),
    }


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    try:
        shown = permissions.seen_page(seat, pk)
    except Http404:
        successor = Page.objects.filter(pk=pk, is_deleted=True).values("same_as")
        return redirect(get_object_or_404(Page.objects.seen_by(seat), pk__in=successor))
    if shown.kind == Page.Kind.RECAP:
        return redirect("journal-recap", seat.campaign_id, shown.pk)
    context = reading(shown, seat) | family.section(shown, seat) | {"kinds": forms.CHOSEN_KINDS}
    if seat.is_narrator and context["may_edit"] and statistics.can_have_statistics(shown):
        context["sources"] = list(statistics.sources(seat).items())
    return render(request, "journal/page.html", context)


@page
def about(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """The page of a sheet, a house or a relative, for the apps that know no page."""
    person = Person.objects.filter(people_known_to(seat), pk=pk).first()
    theirs = person and main_page(person)
    wanted = Q(pk=theirs.pk) if theirs else Q(subject=pk)
    return redirect(get_object_or_404(Page.objects.seen_by(seat), wanted))


@page
def new(request: HttpRequest, seat: Seat) -> HttpResponse:
    title = " ".join(request.GET.get("title", "").split())[:LONGEST_TITLE]
    kind = next((e for e in forms.CHOSEN_KINDS if e == request.GET.get("kind")), Page.Kind.NOTE)
    context = {"title": title, "kind": kind, "kinds": forms.CHOSEN_KINDS}
    same_name = pages_with_name(title, seat) if title else []
    return render(request, "journal/pages/new.html", context | {"same_name": same_name})


@action
def create(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A name that is in use leads back to the form, which then lists the pages that have it."""
    given = valid(forms.PageForm, request)
    is_meant = request.POST.get("second", "").split() == given["title"].split()
    if not is_meant and pages_with_name(given["title"], seat):
        query = {"title": given["title"], "kind": given["kind"]}
        return go_to(request, reverse("journal-new", args=[seat.campaign_id], query=query))
    return go_to(request, creating.create_page(**given, by=seat).get_absolute_url())


@page
def edit(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    part = permissions.editable_part(seat, pk)
    context = {"part": part, "page": part.page, "read_by": read_by(part, seat)}
    return render(request, "journal/pages/edit.html", context)


@action
def save(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    part = permissions.editable_part(seat, pk)
    saved = save_text(part, **valid(EditorForm, request), by=seat)
    if saved.notice:
        (messages.warning if saved.has_overlap else messages.info)(request, saved.notice)
    return go_to(request, part.page.get_absolute_url() + f"#part-{pk}" * part.is_secret)


@action
def add_secret(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    shown = permissions.not_a_recap(permissions.seen_page(seat, pk))
    creating.add_secret(shown, **valid(forms.SecretForm, request), by=seat)


@action
def mark_read(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """A page that has changed since it was drawn stays unread."""
    unread = list(news.unread(seat).filter(page=permissions.seen_page(seat, pk)))
    if request.POST.get("receipt") == news.receipt(unread, seat):
        news.mark_read(unread, seat)
    return HttpResponse(status=204)


@action
def mark_all_read(request: HttpRequest, seat: Seat) -> None:
    news.mark_read(news.unread(seat), seat)


@page
def deleted(request: HttpRequest, seat: Seat) -> HttpResponse:
    pages = Paginator(listing.deleted_pages(seat).order_by("-created_at"), listing.ON_A_PAGE)
    context = {"paging": pages.get_page(request.GET.get("page"))}
    return render(request, "journal/pages/deleted.html", context)
