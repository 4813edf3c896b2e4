"""Keeping a house's holdings and its turn true when one of its events is undone."""

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.services.reversal import quoted
from houses.models import HouseHolding, Turn


def undoing(event: Event, by: Seat) -> None:
    _check_not_built_on(event)
    # This month's step can then be taken afresh. A month gone by stays played.
    turn = Turn.objects.filter(house__events=event, month=calendar.hold(by).month)
    turn.filter(roll=event).update(roll=event.follows)  # As it was before any change to it.
    for step in ("fortune", "action"):
        turn.filter(**{step: event}).update(**{step: None})


def _check_not_built_on(event: Event) -> None:
    later = Event.objects.standing().filter(subject=event.subject_id, number__gt=event.number)
    for change in event.changes:
        is_gained = change["key"] == "row" and change["after"]
        if is_gained and change["row"]["model"] == HouseHolding._meta.label_lower:
            touched = later.filter(changes__contains=[{"row": {"pk": change["row"]["pk"]}}])
            if since := touched.exclude(action=event.action):
                raise Refusal(f"{change['what']} has been built on or changed: {quoted(since)}")
