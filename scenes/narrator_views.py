"""The Narrator's changes to a character that the open scene must follow, or may refuse."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaigns.forms import valid
from campaigns.forms.adjustments import AdjustForm, LeaveForm
from campaigns.forms.log import ArchiveForm
from campaigns.models import Seat, Subject
from campaigns.permissions import narrator_only, narrators_subject, seen_subject
from campaigns.views.decorators import action
from campaigns.views.responses import go_to
from characters.forms.builder import QualityForm, RowForm
from characters.forms.growth import TakeAwayForm
from characters.models import Character
from characters.services.narrator import adjustments, leaving_play
from rules.store import rulebook
from scenes.services import sheets
from scenes.services.defeats import follow_sheet


@action
def impose(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = narrators_subject(Character, seat, pk)
    given = valid(QualityForm, request, book=rulebook(seat.campaign))
    event = adjustments.impose(character, **given, by=seat)
    follow_sheet(character, seat)
    messages.success(request, event.text)


@action
def lift(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = narrators_subject(Character, seat, pk)
    adjustments.lift(character, valid(RowForm, request)["row"], by=seat)
    follow_sheet(character, seat)


@action
def take_away(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = narrators_subject(Character, seat, pk)
    event = adjustments.take_away(character, **valid(TakeAwayForm, request), by=seat)
    follow_sheet(character, seat)
    messages.success(request, event.text)


@action
def adjust(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = narrators_subject(Character, seat, pk)
    event = adjustments.adjust(character, **valid(AdjustForm, request), by=seat)
    follow_sheet(character, seat)
    messages.success(request, event.text)


@action
def remove_adjustment(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = narrators_subject(Character, seat, pk)
    adjustments.remove_adjustment(character, valid(RowForm, request)["row"], by=seat)
    follow_sheet(character, seat)


@action
def reopen(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = narrators_subject(Character, seat, pk)
    leaving_play.reopen(character, by=seat)
    follow_sheet(character, seat)
    return go_to(request, character.get_absolute_url())


@action
def leave(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = narrators_subject(Character, seat, pk)
    leaving_play.leave(character, **valid(LeaveForm, request), by=seat)
    follow_sheet(character, seat)


@action
def archive(request: HttpRequest, seat: Seat) -> None:
    """Any subject, of either game."""
    narrator_only(seat)
    given = valid(ArchiveForm, request)
    sheets.archive(seen_subject(Subject, seat, given["subject"]), given["reason"], by=seat)
