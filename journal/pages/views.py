from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.models import Seat
from campaigns.views.decorators import page
from journal.models import Page, Part
from journal.text.rendering import parts_as_html


@page
def index(request: HttpRequest, seat: Seat) -> HttpResponse:
    pages = Page.objects.seen_by(seat).select_related("subject")
    return render(request, "journal/index.html", {"pages": pages})


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    shown = get_object_or_404(Page.objects.seen_by(seat), pk=pk)
    texts = parts_as_html(Part.objects.seen_by(seat).filter(page=shown), seat)
    return render(request, "journal/page.html", {"page": shown, "texts": texts})


@page
def about(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    """A character's or a house's page, for the apps that know only the subject."""
    return redirect(get_object_or_404(Page.objects.seen_by(seat), subject=pk))
