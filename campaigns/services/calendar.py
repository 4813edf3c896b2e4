"""Time passing in the story."""

from django.db import transaction

from campaigns import kinds
from campaigns.models import Campaign, Event, Seat
from campaigns.services.log import lock, record
from campaigns.words import counted

DAYS_IN_A_MONTH = 30


@transaction.atomic
def end_scene(*, by: Seat) -> Event:
    lock(by)
    return _passed("scene", "The scene ends.", by)


@transaction.atomic
def pass_days(days: int, *, by: Seat) -> Event:
    _advance(by, days=days)
    text = "A new day begins." if days == 1 else f"{counted(days, 'day')} go by."
    return _passed("day", text, by)


@transaction.atomic
def end_month(*, by: Seat) -> Event:
    """What is left of it goes by. Only this turns the month, however many days have passed."""
    lock(by)
    by.campaign.refresh_from_db()
    _advance(by, days=max(DAYS_IN_A_MONTH + 1 - day_of_month(by.campaign), 1), months=1)
    return _passed("month", f"{by.campaign.date} begins.", by)


def day_of_month(campaign: Campaign) -> int:
    turned = campaign.events.filter(kind="time", details__span="month").first()
    began: int = turned.details["day"] if turned else 0
    return campaign.day - began + 1


def _advance(by: Seat, *, days: int, months: int = 0) -> None:
    lock(by)
    by.campaign.refresh_from_db()
    by.campaign.day += days
    by.campaign.month += months
    by.campaign.save(update_fields=["day", "month"])


def _passed(span: str, text: str, by: Seat) -> Event:
    event = record(by, "time", text, details={"span": span, "day": by.campaign.day})
    for then in kinds.TIME_PASSES:
        then(span, by)
    return event
