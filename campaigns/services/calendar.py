"""Time passing in the story."""

from campaigns import kinds, ledger
from campaigns.actions import lock, one_action
from campaigns.events import DateSet, MonthEnded, TimePassed
from campaigns.games import GAMES
from campaigns.models import Campaign, Event, ScenePart, Seat
from campaigns.models.seats import month_name
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.undo.services import undo
from campaigns.words import counted

DAYS_IN_A_MONTH = 30


@one_action()
def end_scene(*, by: Seat) -> Event:
    hold(by)
    return _passed("scene", "The scene ends.", by)


@one_action()
def pass_days(days: int, *, by: Seat) -> Event:
    campaign = hold(by)
    _move_to(campaign.month, campaign.day + days, by)
    text = "A new day begins." if days == 1 else f"{counted(days, 'day')} pass."
    return _passed("day", text, by)


@one_action()
def end_month(seen: int, *, months: int = 1, is_stretch: bool = False, by: Seat) -> Event:
    """What is left of it goes by. Only this turns the month, however many days have passed."""
    campaign = hold(by, seen)
    if waiting := owed(by):
        raise Refusal(f"{campaign.date} cannot end yet. {' '.join(waiting)}")
    left = max(DAYS_IN_A_MONTH + 1 - day_of_month(campaign), 1)
    day = campaign.day + left + DAYS_IN_A_MONTH * (months - 1)
    text = f"{month_name(seen + months)} begins."
    if months > 1:
        text = f"{counted(months, 'month')} pass. {text}"
    ending = record(by, MonthEnded(first=seen, months=months, day=day, is_stretch=is_stretch), text)
    for each in kinds.MONTHS:
        each.end(ending, months, by)
    _move_to(seen + months, day, by)
    for then in kinds.TIME_PASSES:
        then("month", by)
    return ending


@one_action()
def set_date(month: int, *, by: Seat) -> Event:
    """Renames the present month. No time passes."""
    campaign = hold(by)
    if month == campaign.month:
        raise Refusal(f"It is already {campaign.date}.")
    text = f"The date is changed from {campaign.date} to {GAMES[campaign.game].date(month)}."
    was = campaign.month
    _move_to(month, campaign.day, by)
    for each in kinds.MONTHS:
        each.rename(was, by)
    return record(by, DateSet(), text)


@one_action()
def undo_month(ending: Event, *, by: Seat) -> None:
    """Back to the start of the month that it ended. A stretch goes back to just before itself."""
    if ending != latest_ending(hold(by)):
        raise Refusal("That is no longer the latest month. Only the latest can be undone.")
    ended = ending.payload_as(MonthEnded)
    played = (each.actions(ended.first, by) for each in kinds.MONTHS if not ended.is_stretch)
    undo(ending, also=set().union(*played), by=by)


def pass_months(months: int, by: Seat) -> None:
    """For a game that does not play them one by one. The caller holds the lock, and logs it."""
    _move_to(by.campaign.month + months, by.campaign.day + DAYS_IN_A_MONTH * months, by)
    for then in kinds.TIME_PASSES:
        then("month", by)


def hold(by: Seat, seen: int | None = None) -> Campaign:
    """Takes the lock, and refuses what was meant for a month other than the present one."""
    lock(by)
    by.campaign.refresh_from_db()
    if seen not in (None, by.campaign.month):
        raise Refusal(
            f"The date has changed since you opened this page. It is now {by.campaign.date}."
        )
    return by.campaign


def owed(seat: Seat) -> list[str]:
    return [line for each in kinds.MONTHS for line in each.owed(seat)]


def latest_ending(campaign: Campaign) -> Event | None:
    return (
        campaign.events.in_force().filter(topic=MonthEnded.topic.key, kind=MonthEnded.kind).first()
    )


def span_of(ending: Event) -> str:
    ended = ending.payload_as(MonthEnded)
    first = month_name(ended.first)
    return first if ended.months == 1 else f"the {ended.months} months from {first}"


def day_of_month(campaign: Campaign) -> int:
    ending = latest_ending(campaign)
    return campaign.day - (ending.payload_as(MonthEnded).day if ending else 0) + 1


def _move_to(month: int, day: int, by: Seat) -> None:
    by.campaign.month, by.campaign.day = month, day
    ledger.save(by.campaign, "day", "month", by=by)


def _passed(span: str, text: str, by: Seat) -> Event:
    # In a fight, the line that says how it ended follows.
    part = ScenePart.TURN if span == "scene" else ScenePart.ORDINARY
    event = record(by, TimePassed(), text, scene_part=part)
    for then in kinds.TIME_PASSES:
        then(span, by)
    return event
