"""Game sessions, as their Narrator plays them."""

from datetime import timedelta

from django.utils import timezone

from journal.sessions import playing
from journal.sessions.draft import draft_recap
from journal.sessions.reading import session_to_end


def start(table):
    return playing.start_session(session_to_end(table.campaign.pk).number, by=table.nora.seat)


def draft(table):
    return draft_recap(session_to_end(table.campaign.pk), table.nora.seat)


def end(table, recap="We rode north.", **more):
    number = session_to_end(table.campaign.pk).number
    return playing.end_session(number, recap, **more, by=table.nora.seat)


def a_date(days=7, **fields):
    """For the form."""
    day = (timezone.now() + timedelta(days=days)).date()
    return {"day": str(day), "time": "19:00", "zone": "UTC", "title": "", "place": ""} | fields
