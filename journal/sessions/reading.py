"""Finding a campaign's sessions and their recaps."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns.kinds import Stretch
from campaigns.models import Event, Seat
from journal.models import GameSession, Part
from journal.models.sessions import session_name


def sessions_of(campaign: UUID) -> QuerySet[GameSession]:
    """The latest first."""
    return GameSession.objects.filter(campaign=campaign).select_related("start", "ending")


def session_to_end(campaign: UUID) -> GameSession:
    """The one under way, or else an unsaved one for all that was played since the last."""
    latest = sessions_of(campaign).first()
    if not latest:
        return GameSession(campaign_id=campaign, number=1, first=1)
    if not latest.ending:
        return latest
    return GameSession(
        campaign_id=campaign, number=latest.number + 1, first=latest.ending.number + 1
    )


def recap_of(session: GameSession) -> Part | None:
    """Also the recap of an ending that was undone, which only its Narrator may be shown."""
    return Part.objects.filter(page=session.recap_id, is_secret=False).first()


def last_number(campaign: UUID) -> int:
    return Event.objects.filter(campaign=campaign).values_list("number", flat=True).first() or 0


def stretches(seat: Seat) -> dict[str, Stretch]:
    """For the log's filter."""
    rows = sessions_of(seat.campaign_id).values_list("number", "title", "first", "ending__number")
    return {
        str(number): Stretch(session_name(number, title), first, last)
        for number, title, first, last in rows
    }
