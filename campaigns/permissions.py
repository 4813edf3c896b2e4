"""Who may: 404 for an outsider, 403 for the wrong seat."""

from typing import TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.models import Account, Seat, Subject, known_to
from campaigns.models.queries import built_once

S = TypeVar("S", bound=Subject)


class OnlyKnown(Http404):
    """A subject whose name the seat may read, but not its sheet."""

    def __init__(self, subject: UUID) -> None:
        self.subject = subject


def account_of(request: HttpRequest) -> Account:
    assert isinstance(request.user, Account)  # The middleware admits nobody else.
    return request.user


def seat_in(request: HttpRequest, campaign_id: UUID, game: str = "") -> Seat:
    """The visitor's, or the one that they are viewing as.

    `game` comes from the URLconf, for pages that belong to one game.
    """
    seat: Seat | None = getattr(request, "viewed_seat", None)
    if not seat:
        account = account_of(request)
        seat = get_object_or_404(_seat(account.pk, campaign_id))
        seat.account = account
    if game not in ("", seat.campaign.game):
        raise Http404
    request.seat = seat  # type: ignore[attr-defined]
    return seat


@built_once
def _seat(account: UUID, campaign: UUID) -> QuerySet[Seat]:
    taken = Seat.objects.filter(account=account, campaign=campaign, left_at=None)
    return taken.select_related("campaign")


def narrator_only(seat: Seat) -> None:
    if not seat.is_narrator:
        raise PermissionDenied("Only the Narrator can do that.")


def owner_only(request: HttpRequest) -> None:
    # Not Narrators: a reset link opens the account's seats in every campaign.
    if not account_of(request).is_owner:
        raise PermissionDenied("Only the server's owner can manage accounts.")


def seat_at(viewer: Seat, pk: UUID) -> Seat:
    return get_object_or_404(Seat.objects.taken(), campaign=viewer.campaign, pk=pk)


def acting_for(seat: Seat, chosen: UUID | None) -> Seat:
    """The seat itself, unless a form names another. Only the Narrator may act for someone else."""
    other = seat_at(seat, chosen) if chosen else seat
    if other != seat:
        narrator_only(seat)
    return other


def seen_subject(subjects: type[S] | QuerySet[S], seat: Seat, pk: UUID) -> S:
    subject = get_object_or_404(subjects, known_to(seat), pk=pk)
    if not (subject.is_open or seat.is_narrator):
        raise OnlyKnown(pk)
    if subject.player_id == seat.pk:
        subject.player = seat
    return subject


def narrators_subject(subjects: type[S] | QuerySet[S], seat: Seat, pk: UUID) -> S:
    narrator_only(seat)
    return seen_subject(subjects, seat, pk)


def own_subject(subjects: type[S] | QuerySet[S], seat: Seat, pk: UUID) -> S:
    subject = seen_subject(subjects, seat, pk)
    if not subject.is_run_by(seat):
        raise PermissionDenied(f"{subject} is not yours to change.")
    return subject
