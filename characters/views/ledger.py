"""The Ledger page."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import own_subject, page
from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.log import PAGE, cursor
from characters.gear_forms import TopicForm
from characters.pages import ledger
from characters.views.loading import for_a_page
from rules.store import rulebook


@page
def show(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(for_a_page(), seat, pk)
    topic = valid(TopicForm, request)["only"]
    events = ledger.entries(character, seat, topic)
    if before := cursor(request, seat):
        events = events.filter(number__lt=before)
    found = list(events[: PAGE + 1])
    context = {
        "character": character,
        "subject": character,
        "invested": len(character.sheet(rulebook(seat.campaign)).benefits),
        "topics": {slug: name for slug, (name, _) in ledger.TOPICS.items()},
        "topic": topic,
        "entries": [(each, list(map(ledger.line, each.changes))) for each in found[:PAGE]],
        "older_than": found[PAGE - 1] if len(found) > PAGE else None,
        "is_older": bool(before),
    }
    return render(request, "characters/ledger.html", context)
