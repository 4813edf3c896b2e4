"""What waits for an answer, and from whom."""

from django.db.models import Q, QuerySet

from campaigns.models import Request, Seat, Subject, seen_by


def requests_seen_by(seat: Seat) -> QuerySet[Request]:
    requests = _of_subjects_seen_by(seat)
    if seat.is_narrator:
        return requests
    theirs = Q(subject__player=seat) | Q(subject__is_shared=True) | Q(asked_by=seat)
    return requests.filter(theirs | Q(asks_party=True))


def waiting_on(seat: Seat) -> QuerySet[Request]:
    """Everything open, for a Narrator; for a player, what the party is asked and they have not."""
    waiting = _of_subjects_seen_by(seat).filter(answer=Request.Answer.WAITING)
    if seat.is_narrator:
        return waiting
    return waiting.filter(~Q(subject__player=seat), ~Q(consents__seat=seat), asks_party=True)


def waiting_for(subject: Subject) -> list[Request]:
    return list(subject.requests.filter(answer=Request.Answer.WAITING))


def _of_subjects_seen_by(seat: Seat) -> QuerySet[Request]:
    requests = Request.objects.filter(seen_by(seat, "subject__"))
    return requests.select_related("subject", "asked_by__account").defer("subject__entry")
