"""An event's own page, from which the Narrator undoes it."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.urls import is_valid_path

from campaigns.forms import valid
from campaigns.forms.log import AlsoForm, UndoForm
from campaigns.games import GAMES
from campaigns.models import Event, Seat, Subject, known_to
from campaigns.permissions import narrator_only
from campaigns.undo import services
from campaigns.undo.plans import UndoPlan, rest_of_batch
from campaigns.views.decorators import action, page
from campaigns.views.log import PAGE
from campaigns.views.responses import go_to


@page
def show_event(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    seen = Event.objects.seen_by(seat).to_show()
    event = get_object_or_404(seen, pk=pk)
    related = Q(action=event.action) | Q(follows=event) | Q(undoes=event)
    related |= Q(pk__in=[each for each in (event.follows_id, event.undoes_id) if each])
    context = {
        "event": event,
        "date": GAMES[seat.campaign.game].date(event.month),
        "topic": event.payload.topic.name_in(seat.campaign.game),
        "about": Subject.objects.filter(known_to(seat), events=event).first(),
        "linked": seen.filter(related).exclude(pk=pk).order_by("number")[:PAGE],
    }
    if seat.is_narrator and not seat.campaign.is_archived and not event.is_undone:
        context |= _plans(event, valid(AlsoForm, request)["also"])
        context["back"] = _way_back(request.GET, seat)
    return render(request, "log/one.html", context)


@action
def undo(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse | None:
    narrator_only(seat)
    event, given = get_object_or_404(seat.campaign.events, pk=pk), valid(UndoForm, request)
    also = {*given["also"], *(() if given["alone"] else rest_of_batch(event))}
    services.undo(event, also=also, reason=given["reason"], seen=given["seen_plan"], by=seat)
    back = _way_back(request.POST, seat)
    return go_to(request, back) if back else None


def _way_back(asked: QueryDict, seat: Seat) -> str:
    """The page on which the undo began, if that is one of this campaign's."""
    path = asked.get("back", "")
    is_ours = path.startswith(seat.campaign.get_absolute_url()) and path.isprintable()
    return path if is_ours and is_valid_path(path) else ""


def _plans(event: Event, also: list[UUID]) -> dict[str, Any]:
    """An award to several has a second plan, for all of them."""
    plan, rest = UndoPlan.of(event, also), rest_of_batch(event) - {*also}
    return {"plan": plan, "plan_for_all": rest and UndoPlan.of(event, {*also, *rest})}
