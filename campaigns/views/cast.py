"""Adding to the cast, hiding and revealing."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import slugify

from campaigns import kinds
from campaigns.forms import valid
from campaigns.forms.campaign import BeginForm
from campaigns.forms.narrator_page import FromTemplateForm, HidingForm, VisibilityForm
from campaigns.long_lists import long_by_name
from campaigns.models import Seat, Subject, is_listed
from campaigns.models.subjects import HAS_PLAYED
from campaigns.permissions import narrator_only, seen_subject
from campaigns.services import cast
from campaigns.views.decorators import action
from campaigns.words import listed


def narrator_section(seat: Seat) -> dict[str, Any]:
    return {
        "cast_templates": kinds.CASTS[seat.campaign.game].templates(seat),
        "cast_originals": long_by_name(_people(seat).filter(is_listed(), state__in=HAS_PLAYED)),
        "most_at_once": cast.MOST_AT_ONCE,
        "longest_name": cast.LONGEST_NAME,
    }


@action
def create_from_template(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    game = kinds.CASTS[seat.campaign.game]
    sources: dict[str, str | Subject] = {
        name: slug
        for slug, template in game.templates(seat).items()
        for name in (slug, *map(slugify, template.aliases))
    }
    sources |= {str(each.pk): each for each in _people(seat).filter(state__in=HAS_PLAYED)}
    given = valid(FromTemplateForm, request, sources=sources)
    make = game.copy if isinstance(given["source"], Subject) else game.create_from_template
    made = make(given["source"], given["name"], given["count"], by=seat)
    messages.success(request, f"Now in play, hidden from the players: {listed(made)}.")


@action
def set_hidden(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    subject = seen_subject(_people(seat), seat, pk)
    change = cast.hide if valid(HidingForm, request)["hidden"] else cast.reveal
    change(subject, by=seat)


@action
def set_visibility(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    subject = seen_subject(Subject, seat, pk)
    cast.set_visibility(subject, valid(VisibilityForm, request)["visibility"], by=seat)


def is_begun_hidden(request: HttpRequest, player: Seat | None) -> bool:
    """For a new draft. A player's never is."""
    seat: Seat = request.seat  # type: ignore[attr-defined]
    return cast.starts_hidden(seat, player, chosen=valid(BeginForm, request)["hidden"])


def _people(seat: Seat) -> QuerySet[Subject]:
    return seat.campaign.subjects.filter(kind=kinds.CASTS[seat.campaign.game].kind)
