"""The archive. `scenes` has the view that adds to it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Seat, State, Subject, is_listed, known_to
from campaigns.models.subjects import HAS_PLAYED
from campaigns.permissions import narrator_only, seen_subject
from campaigns.services import archive
from campaigns.text import by_name
from campaigns.views.decorators import action, page


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    subjects = Subject.objects.filter(known_to(seat))
    context = {
        "archived": by_name(subjects.filter(state=State.ARCHIVED)),
        "present": by_name(subjects.filter(is_listed(), state__in=HAS_PLAYED)),
    }
    return render(request, "campaigns/archive.html", context)


@action
def restore(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    archive.restore(seen_subject(Subject, seat, pk), by=seat)


@action
def set_campaign_archived(request: HttpRequest, seat: Seat, is_archived: bool) -> None:
    narrator_only(seat)
    archive.set_campaign_archived(is_archived=is_archived, by=seat)
