"""Since when the Campaign page tells a player what has changed."""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import Event, Seat
from journal.models import Visit
from journal.sessions.reading import last_number

AWAY = timedelta(hours=6)  # Coming back sooner is the same visit, so a reload loses nothing.


def arrive(seat: Seat) -> None:
    now, visit = timezone.now(), Visit.objects.filter(seat=seat).first()
    since = (visit.seen if now - visit.at > AWAY else visit.since) if visit else _last_act(seat)
    _keep(Visit(seat=seat, at=now, seen=last_number(seat.campaign_id), since=since))


def read_up_to(seat: Seat) -> int:
    """The number of an event."""
    visit = Visit.objects.filter(seat=seat).first()
    return visit.since if visit else _last_act(seat)


def dismiss(seat: Seat, number: int) -> None:
    since = max(number, read_up_to(seat))
    _keep(Visit(seat=seat, at=timezone.now(), seen=last_number(seat.campaign_id), since=since))


def _last_act(seat: Seat) -> int:
    """Before the first visit that was noted, the log tells when the player was last here."""
    own = Event.objects.filter(seat=seat).values_list("number", flat=True)
    return own.first() or last_number(seat.campaign_id)


def _keep(visit: Visit) -> None:
    """In one statement, since two tabs may open at once."""
    Visit.objects.bulk_create(
        [visit],
        update_conflicts=True,
        unique_fields=["seat"],
        update_fields=["at", "seen", "since"],
    )
