"""What waits for an answer, and from whom."""

from django.db.models import Q, QuerySet

from campaigns.models import Request, Seat, Subject, seen_by


def requests_seen_by(seat: Seat) -> QuerySet[Request]:
    requests = Request.objects.filter(seen_by(seat, "subject__"))
    if not seat.is_narrator:
        theirs = Q(subject__player=seat) | Q(subject__is_shared=True) | Q(asked_by=seat)
        requests = requests.filter(theirs | Q(asks_party=True))
    return requests.select_related("subject", "asked_by__account").defer("subject__entry")


def waiting_on(seat: Seat) -> QuerySet[Request]:
    """Everything open, for a Narrator; for a player, what the party is asked and they have not."""
    waiting = requests_seen_by(seat).filter(answer=Request.Answer.WAITING)
    if seat.is_narrator:
        return waiting
    return (
        waiting.filter(asks_party=True).exclude(subject__player=seat).exclude(consents__seat=seat)
    )


def waiting_for(subject: Subject) -> list[Request]:
    return list(subject.requests.filter(answer=Request.Answer.WAITING))
