"""Time passing in the story."""

from django.db import transaction

from campaigns import kinds
from campaigns.games import GAMES
from campaigns.models import Campaign, Event, Seat
from campaigns.models.seats import MONTHS_IN_A_YEAR, month_name
from campaigns.problems import Refusal
from campaigns.services import reversal
from campaigns.services.log import lock, record
from campaigns.words import counted

DAYS_IN_A_MONTH = 30


@transaction.atomic
def end_scene(*, by: Seat) -> Event:
    hold(by)
    return _passed("scene", "The scene ends.", by)


@transaction.atomic
def pass_days(days: int, *, by: Seat) -> Event:
    campaign = hold(by)
    _move_to(campaign, campaign.month, campaign.day + days)
    text = "A new day begins." if days == 1 else f"{counted(days, 'day')} go by."
    return _passed("day", text, by)


@transaction.atomic
def end_month(seen: int, *, months: int = 1, by: Seat) -> Event:
    """What is left of it goes by. Only this turns the month, however many days have passed."""
    campaign = hold(by, seen)
    if waiting := owed(by):
        raise Refusal(f"{campaign.date} cannot end yet. {' '.join(waiting)}")
    left = max(DAYS_IN_A_MONTH + 1 - day_of_month(campaign), 1)
    day = campaign.day + left + DAYS_IN_A_MONTH * (months - 1)
    text = f"{month_name(seen + months)} begins."
    if months > 1:
        text = f"{counted(months, 'month')} go by. {text}"
    was = {"month": seen, "day": campaign.day}
    details = {"span": "month", "day": day, "months": months, "was": was}
    ending = record(by, "time", text, details=details)
    for each in kinds.MONTHS:
        each.end(ending, months, by)
    _move_to(campaign, seen + months, day)
    for then in kinds.TIME_PASSES:
        then("month", by)
    return ending


@transaction.atomic
def undo_month(ending: Event, *, by: Seat) -> Event:
    """Back to the month that it ended. A stretch of months is undone whole."""
    campaign = hold(by)
    if ending != latest_ending(campaign):
        raise Refusal("That is no longer the latest month. Look at the calendar again.")
    was = ending.details["was"]
    events = list(ending.sequels.all())
    for each in kinds.MONTHS:
        events += each.reopen(ending, by)
    _move_to(campaign, was["month"], was["day"])
    reversal.undo(events, by=by)
    text = f"Undone: {span_of(ending)}. It is {campaign.date} again."
    return record(by, "time", text, details={"span": "undone"}, reverses=ending)


@transaction.atomic
def set_date(month: int, *, by: Seat) -> Event:
    """Renames the present month. No time passes."""
    campaign = hold(by)
    if month == campaign.month:
        raise Refusal(f"It is already {campaign.date}.")
    for each in kinds.MONTHS:
        each.rename(month, by)
    text = f"The calendar is set from {campaign.date} to {GAMES[campaign.game].date(month)}."
    _move_to(campaign, month, campaign.day)
    return record(by, "time", text, details={"span": "date"})


def pass_year(by: Seat) -> None:
    """For a game that goes by years. The caller holds the lock, and logs it."""
    campaign = by.campaign
    days = DAYS_IN_A_MONTH * MONTHS_IN_A_YEAR
    _move_to(campaign, campaign.month + MONTHS_IN_A_YEAR, campaign.day + days)
    for then in kinds.TIME_PASSES:
        then("month", by)


def take_back_year(by: Seat) -> None:
    """The date alone. The caller holds the lock, and logs it."""
    days = DAYS_IN_A_MONTH * MONTHS_IN_A_YEAR
    _move_to(by.campaign, by.campaign.month - MONTHS_IN_A_YEAR, by.campaign.day - days)


def hold(by: Seat, seen: int | None = None) -> Campaign:
    """Takes the lock, and refuses what was meant for a month other than the present one."""
    lock(by)
    by.campaign.refresh_from_db()
    if seen not in (None, by.campaign.month):
        raise Refusal(f"The calendar has moved since you looked: it is {by.campaign.date}.")
    return by.campaign


def owed(seat: Seat) -> list[str]:
    return [line for each in kinds.MONTHS for line in each.owed(seat)]


def latest_ending(campaign: Campaign) -> Event | None:
    return campaign.events.filter(kind="time", details__span="month", reversal=None).first()


def span_of(ending: Event) -> str:
    first, months = month_name(ending.details["was"]["month"]), ending.details["months"]
    return first if months == 1 else f"the {months} months from {first}"


def day_of_month(campaign: Campaign) -> int:
    turned = latest_ending(campaign)
    began: int = turned.details["day"] if turned else 0
    return campaign.day - began + 1


def _move_to(campaign: Campaign, month: int, day: int) -> None:
    campaign.month, campaign.day = month, day
    campaign.save(update_fields=["day", "month"])


def _passed(span: str, text: str, by: Seat) -> Event:
    event = record(by, "time", text, details={"span": span, "day": by.campaign.day})
    for then in kinds.TIME_PASSES:
        then(span, by)
    return event
