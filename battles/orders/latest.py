"""What just happened in a battle: its last few actions, the newest first."""

from functools import lru_cache
from itertools import groupby, islice
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.models import Battle
from battles.orders.events import OrderGiven
from campaigns.models import Event, ScenePart, Seat
from campaigns.models.events import EventQuerySet
from campaigns.models.queries import built_once

MOST_ACTIONS = 3
MOST_EVENTS = 30


def drawn(battle: Battle, seat: Seat) -> SafeString:
    if not battle.start_id:
        return SafeString("")
    events = _events(battle.start_id, seat.pk, seat.campaign_id, seat.role)
    actions = (tuple(found)[::-1] for _, found in groupby(events, lambda each: each.action))
    back = battle.get_absolute_url() if seat.is_narrator else ""
    return SafeString("".join(_action(each, back) for each in islice(actions, MOST_ACTIONS)))


@built_once
def _events(start: UUID, seat: UUID, campaign: UUID, role: str) -> EventQuerySet:
    events = Event.objects.in_force().filter(scene=start).exclude(scene_part=ScenePart.TURN)
    seen = events.seen_by(Seat(pk=seat, campaign_id=campaign, role=role))
    shown = ("audience", "can_be_undone", "subject_name", "text", "details")
    return seen.only("campaign", "action", "kind", *shown)[:MOST_EVENTS]


@lru_cache(maxsize=32)
def _action(events: tuple[Event, ...], back: str) -> SafeString:
    """Kept, since an event never changes. With a page to come `back` to, it offers an undo."""
    # The order heads its action, though the log has the leader's roll before it.
    order = next((each for each in events if each.kind == OrderGiven.kind), None)
    context = {"events": events, "first": events[0], "order": order, "back": back}
    return render_to_string("battles/orders/latest.html", context)
