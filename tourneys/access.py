"""Who may see a tourney, and act in it."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from tourneys.bracket.services import MOVED_ON
from tourneys.models import Bout, Contest, Contestant, Stage, Tourney


def tourneys_for(seat: Seat) -> QuerySet[Tourney]:
    tourneys = seat.campaign.tourneys.all()
    return tourneys if seat.is_narrator else tourneys.exclude(stage=Stage.WAITING)


def tourney_for(seat: Seat, pk: UUID) -> Tourney:
    return get_object_or_404(tourneys_for(seat), pk=pk)


def contest_for(seat: Seat, pk: UUID) -> Contest:
    contests = Contest.objects.filter(tourney__in=tourneys_for(seat))
    return get_object_or_404(contests.select_related("tourney__campaign"), pk=pk)


def bout_for(seat: Seat, pk: UUID) -> Bout:
    bouts = Bout.objects.with_names().select_related("contest__tourney", "contest__joust")
    return get_object_or_404(bouts, contest__tourney__in=tourneys_for(seat), pk=pk)


def narrators_tourney(seat: Seat, pk: UUID) -> Tourney:
    tourney = tourney_for(seat, pk)
    narrator_only(seat)
    return tourney


def narrators_contest(seat: Seat, pk: UUID, kind: str | None = None) -> Contest:
    contest = contest_for(seat, pk)
    narrator_only(seat)
    if kind not in (None, contest.kind):
        raise Http404
    return contest


def check_runs(seat: Seat, rider: Contestant | None) -> None:
    """An undo can empty the side of a bout that a page showed."""
    if not rider:
        raise Refusal(MOVED_ON)
    if not rider.subject.is_run_by(seat):
        raise PermissionDenied(f"{rider} is not your character.")
