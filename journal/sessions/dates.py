"""The date of the next session."""

from datetime import UTC, datetime, timedelta, tzinfo
from uuid import UUID, uuid4

from django.utils import timezone

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from journal.models import GameSession, NextSession
from journal.sessions.events import NextSessionSet
from journal.sessions.reading import sessions_of

# A session played this close to the date is the one that was planned.
SAME_DAY = timedelta(hours=12)
MOST_YEARS_AHEAD = 2


def in_words(at: datetime, zone: tzinfo) -> str:
    local = at.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B %Y, %H:%M} ({zone})"


def moment(typed: datetime, zone: tzinfo) -> datetime:
    """What a clock in that zone means by it. Refuses a time that the clock skips or repeats."""
    first, second = (typed.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if first.utcoffset() == second.utcoffset():
        return first.astimezone(UTC)
    when = f"{typed:%H:%M} on {typed.day} {typed:%B %Y}"
    if first.timestamp() > second.timestamp():
        fault = f"{when} does not exist in {zone}: the clocks go forward that night."
    else:
        fault = f"{when} happens twice in {zone}: the clocks go back that night."
    raise Refusal(f"{fault} Choose an earlier or a later time.")


def upcoming(campaign: UUID, latest: GameSession | None) -> NextSession | None:
    """The date, unless it is cleared, over, or `latest` is the session that it was for."""
    planned = NextSession.objects.filter(campaign=campaign).first()
    if not (planned and planned.starts_at) or planned.starts_at + SAME_DAY < timezone.now():
        return None
    if latest and latest.number > planned.after:
        return planned if latest.first_mark.at + SAME_DAY < planned.starts_at else None
    return planned


def title_for_today(campaign: UUID) -> str:
    planned = upcoming(campaign, sessions_of(campaign).first())
    if planned and planned.starts_at and planned.starts_at - SAME_DAY <= timezone.now():
        return planned.title
    return ""


@one_action()
def set_date(at: datetime, zone: tzinfo, title: str = "", place: str = "", *, by: Seat) -> Event:
    lock(by)
    now, latest = timezone.now(), sessions_of(by.campaign_id).first()
    stored, shown = NextSession.objects.filter(campaign=by.campaign_id), _shown(by)
    if at < now and not (shown and shown.starts_at == at):
        raise Refusal(f"{in_words(at, zone)} is in the past. Choose a later time.")
    if at > now + timedelta(days=366 * MOST_YEARS_AHEAD):
        raise Refusal(f"Choose a date within the next {MOST_YEARS_AHEAD} years.")
    if shown and (shown.starts_at, shown.title, shown.place) == (at, title, place):
        raise Refusal("The next session already has that date, title and place.")
    planned = stored.first() or NextSession(campaign_id=by.campaign_id)
    after = latest.number if latest else 0
    if _is_another(planned, shown, at, after):
        planned.calendar_id = uuid4()
    planned.starts_at, planned.title, planned.place, planned.after = at, title, place, after
    ledger.save(planned, by=by)
    when = in_words(at, zone)
    text = " · ".join(filter(None, [f"Next session: {when}", title, place]))
    return record(by, NextSessionSet(starts_at=at, when=when, title=title, place=place), text)


@one_action()
def clear_date(*, by: Seat) -> Event:
    lock(by)
    if not (planned := _shown(by)):
        raise Refusal("The next session has no date to clear.")
    ledger.put(planned, "starts_at", None, by=by)
    return record(by, NextSessionSet(), "The date of the next session is cleared.")


def _shown(by: Seat) -> NextSession | None:
    return upcoming(by.campaign_id, sessions_of(by.campaign_id).first())


def _is_another(planned: NextSession, shown: NextSession | None, at: datetime, after: int) -> bool:
    """Whether calendars should get a new entry. Otherwise they move the one that they have."""
    if not planned.starts_at:
        return planned.after != after
    return not shown or planned.starts_at < timezone.now() <= at - SAME_DAY
