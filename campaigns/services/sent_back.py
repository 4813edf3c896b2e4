"""Requests that the Narrator sent back, for the page that they were made on."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Request, Seat

SHOWN_FOR = timedelta(days=14)
MOST_SHOWN = 3


def sent_back(among: QuerySet[Request], seat: Seat) -> list[Request]:
    """The seat's own recent ones, until the same thing is asked for again."""
    recent = among.filter(asked_by=seat, asked_at__gt=timezone.now() - SHOWN_FOR)
    latest = {
        (each.subject_id, each.kind, each.key): each for each in recent.select_related("subject")
    }
    refused = [each for each in latest.values() if each.answer == Request.Answer.REFUSED]
    return refused[-MOST_SHOWN:]
