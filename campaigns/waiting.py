"""What waits for an answer, and from whom."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns import kinds
from campaigns.models import Request, Seat, Subject, seen_by
from campaigns.models.queries import built_once, ids
from campaigns.models.subjects import houses_in_full


def requests_seen_by(seat: Seat) -> QuerySet[Request]:
    requests = _of_subjects_seen_by(seat)
    if seat.is_narrator:
        return requests
    theirs = Q(subject__player=seat) | Q(subject__is_shared=True) | Q(asked_by=seat)
    return requests.filter(theirs | Q(asks_party=True) | _answered_by(seat))


def waiting_on(seat: Seat) -> QuerySet[Request]:
    """Everything open, for a Narrator; for a player, what they can answer or must agree to."""
    return _waiting_on(seat.pk, seat.campaign_id, seat.role)


def count_waiting_on(seat: Seat) -> int:
    return len(_ids_waiting_on(seat.pk, seat.campaign_id, seat.role))


@built_once
def _ids_waiting_on(pk: UUID, campaign: UUID, role: str) -> QuerySet[Request, UUID]:
    return ids(_waiting_on(pk, campaign, role))


@built_once
def _waiting_on(pk: UUID, campaign: UUID, role: str) -> QuerySet[Request]:
    seat = Seat(pk=pk, campaign_id=campaign, role=role)
    waiting = _of_subjects_seen_by(seat).filter(answer=Request.Answer.WAITING)
    if seat.is_narrator:
        return waiting
    to_agree = Q(~Q(subject__player=seat), ~Q(consents__seat=seat), asks_party=True)
    return waiting.filter(to_agree | _answered_by(seat))


def can_answer(seat: Seat, pk: UUID) -> bool:
    return seat.is_narrator or Request.objects.filter(_answered_by(seat), pk=pk).exists()


def with_arms(requests: Iterable[Request]) -> list[Request]:
    """A house's request gets the house in full, so that a page can draw its arms."""
    requests = list(requests)
    for request, subject in zip(requests, houses_in_full(e.subject for e in requests), strict=True):
        request.subject = subject
    return requests


def waiting_for(subject: Subject) -> list[Request]:
    return list(_waiting_for(subject.pk))


@built_once
def _waiting_for(subject: UUID) -> QuerySet[Request]:
    return Request.objects.filter(subject=subject, answer=Request.Answer.WAITING)


def _answered_by(seat: Seat) -> Q:
    found = Q(pk__in=())
    for name, kind in kinds.REQUESTS.items():
        if kind.answered_by:
            found |= Q(kind.answered_by(seat), kind=name)
    return found


def _of_subjects_seen_by(seat: Seat) -> QuerySet[Request]:
    requests = Request.objects.filter(seen_by(seat, "subject__"))
    return requests.select_related("subject", "asked_by__account").defer("subject__entry")
