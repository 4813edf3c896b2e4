"""The next message for a webhook, from the events after its cursor."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q

from campaigns.events import RollCalled
from campaigns.models import Audience, Call, Event, ScenePart, known_to, seen_by
from campaigns.models.events import EventQuerySet
from campaigns.services import calls
from journal.discord import kinds
from journal.discord.faults import log_fault
from journal.discord.lines import SMALL, lines_of
from journal.discord.markup import joined
from journal.discord.turns import current_turn
from journal.family_news import names_someone_hidden, of_a_family
from journal.models import Webhook
from journal.sessions.reading import last_number
from journal.text.linking.links import every_player

# After an outage, the channel wants what is happening now, and the recap.
MOST_WAITING = 100
OLDEST_EVENT = timedelta(hours=1)
OLDEST_RECAP = timedelta(days=7)
LEFT_OUT = f"{SMALL}Some older events were not posted. They are in the campaign’s log."
READ_AT_ONCE = 200


@dataclass
class Message:
    cursor: int  # Once it is posted.
    text: str = ""  # Empty if nothing up to the cursor is to be posted.
    events: list[int] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)
    turn: str = ""  # The key of a turn that it tells of.


@dataclass(frozen=True)
class Item:
    number: int
    lines: list[str]
    turn: str = ""
    is_an_event: bool = True


def public_events(campaign: UUID) -> EventQuerySet:
    """Not those of a subject that has been hidden since, nor a known one's but for family news."""
    is_open = Q(subject=None) | seen_by(every_player(campaign), "subject__")
    is_open |= of_a_family() & known_to(every_player(campaign), "subject__")
    events = Event.objects.filter(is_open, campaign=campaign, audience=Audience.PUBLIC)
    return events.exclude(names_someone_hidden(campaign))


def next_message(hook: Webhook, now: datetime) -> Message:
    if hook.rest and _chosen(hook).filter(number=hook.cursor).exists():
        return Message(hook.cursor, hook.rest[0], rest=hook.rest[1:])
    last = last_number(hook.campaign_id)
    if last <= hook.cursor:
        return Message(hook.cursor)
    items, last = _waiting(hook, last, now)
    message = Message(last)
    for item in items:
        pieces = joined([message.text, *item.lines])
        if message.text and (len(pieces) > 1 or message.cursor <= hook.separate_until):
            return message
        message.text, *message.rest = pieces
        message.cursor, message.turn = item.number, item.turn or message.turn
        message.events += [item.number] * item.is_an_event
        if message.rest:
            return message
    message.cursor = last
    return message


def _chosen(hook: Webhook) -> EventQuerySet:
    return public_events(hook.campaign_id).in_force().filter(_is_chosen(hook))


def _is_chosen(hook: Webhook) -> Q:
    chosen = Q(pk__in=[])
    for kind, covered in kinds.EVENTS.items():
        if (after := hook.after(kind)) is not None:
            chosen |= covered & Q(number__gt=after)
    return chosen


def _waiting(hook: Webhook, last: int, now: datetime) -> tuple[Iterator[Item], int]:
    """What is to be posted, and the number up to which that is all."""
    new = Q(number__range=(hook.cursor + 1, last))
    chosen = _chosen(hook).filter(new)
    # A turn or a called roll is stale once it is over, however long that takes.
    ordinary = chosen.exclude(kinds.EVENTS[kinds.RECAPS] | kinds.EVENTS[kinds.TURNS])
    too_many = ordinary.values_list("number", flat=True)[MOST_WAITING:].first() or 0
    late = ordinary.filter(Q(at__lt=now - OLDEST_EVENT) | Q(number__lte=too_many))
    late |= chosen.filter(kinds.EVENTS[kinds.RECAPS], at__lt=now - OLDEST_RECAP)
    public = Event.objects.filter(campaign=hook.campaign_id, audience=Audience.PUBLIC)
    posted = public.filter(_is_chosen(hook), number__in=hook.posted.values("number"))
    undos = public.filter(new, undoes__in=posted)
    due = chosen.exclude(pk__in=late.values("pk")).exclude(kinds.IS_A_TURN)
    numbers = sorted(
        number
        for each in (due, undos)
        for number in each.order_by("number").values_list("number", flat=True)[:READ_AT_ONCE]
    )[:READ_AT_ONCE]
    last = numbers[-1] if len(numbers) == READ_AT_ONCE else last
    extra = _turn(hook, last)
    if newest_late := late.filter(number__lte=last).values_list("number", flat=True).first():
        extra.append(Item(newest_late, [LEFT_OUT], is_an_event=False))
    events = Event.objects.filter(campaign=hook.campaign_id, number__in=numbers)
    return _items({each.number: each for each in events.select_related("undoes")}, extra), last


def _items(events: dict[int, Event], extra: list[Item]) -> Iterator[Item]:
    """One at a time, since a message seldom holds them all."""
    others = {each.number: each for each in extra}
    for number in sorted({*events, *others}):
        lines = _lines(events[number]) if number in events else []
        if other := others.get(number):
            yield Item(number, lines + other.lines, other.turn, other.is_an_event)
        elif lines:
            yield Item(number, lines)


def _lines(event: Event) -> list[str]:
    try:
        return [] if event.kind == RollCalled.kind and not _is_awaited(event) else lines_of(event)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        log_fault(error, event.campaign_id)  # One event's fault must not hold up the rest.
        return []


def _is_awaited(event: Event) -> bool:
    called = Call.objects.filter(campaign=event.campaign_id, since=event.number)
    return any(each.awaited for each in calls.gather(called))


def _turn(hook: Webhook, last: int) -> list[Item]:
    """In the place of the event that started it, or of the undo that brought it back."""
    if hook.turns_after is None or not (turn := current_turn(hook.campaign_id)):
        return []
    undos = Event.objects.filter(
        campaign=hook.campaign_id, number__gt=hook.cursor, undoes__scene_part=ScenePart.TURN
    )
    number = max(turn.event, undos.values_list("number", flat=True).first() or 0)
    is_new = max(hook.cursor, hook.turns_after) < number <= last
    if not is_new or (number == turn.event and turn.key == hook.last_turn):
        return []
    return [Item(number, [turn.line], turn.key)]
