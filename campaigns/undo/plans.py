"""All that would be undone together. A page can read this, since it takes no lock."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import UUID

from campaigns.models import Event
from campaigns.models.subjects import UNFINISHED
from campaigns.undo.dependants import with_dependants
from campaigns.words import listed

MOST_NAMED = 3


@dataclass(frozen=True)
class UndoPlan:
    event: Event
    also: frozenset[UUID]  # Further actions that were asked for, such as the rest of a month.
    events: list[Event]  # With those of every dependant, oldest first.

    @classmethod
    def of(cls, event: Event, also: Iterable[UUID] = ()) -> "UndoPlan":
        log = Event.objects.in_force().filter(campaign=event.campaign_id)
        ours = frozenset(log.filter(action__in=list(also)).values_list("action", flat=True))
        events = log.filter(action__in=with_dependants({event.action, *ours}))
        return cls(event, ours, list(events.select_related("subject").order_by("number")))

    @property
    def actions(self) -> set[UUID]:
        return {each.action for each in self.events}

    @property
    def own(self) -> list[Event]:
        return [each for each in self.events if each.action == self.event.action]

    @property
    def others(self) -> list[Event]:
        return [each for each in self.events if each.action != self.event.action]

    @property
    def version(self) -> str:
        """Names the list that a page showed, so that nothing is undone unseen."""
        return hashlib.sha256(repr([each.pk for each in self.events]).encode()).hexdigest()[:16]

    @property
    def url(self) -> str:
        query = urlencode([("also", each) for each in sorted(self.also)])
        return f"{self.event.get_absolute_url()}{'?' * bool(query)}{query}#undo"

    @property
    def why_not(self) -> str:
        if self.event not in self.events and not self.event.undoes_id:
            return "That has already been undone."
        # The line with the best reason speaks for the action.
        for each in sorted(
            [self.event, *self.own], key=lambda each: not each.payload.why_permanent
        ):
            if not each.can_be_undone:
                return each.payload.why_permanent or "That cannot be undone."
        if permanent := [each for each in self.others if not each.can_be_undone]:
            return f"That cannot be undone after {quoted(permanent)}"
        for each in self.events:
            if each.subject and each.subject.state in UNFINISHED:
                return f"{each.subject} is open in the builder. Approve the draft first."
        together = {each.pk for each in self.events}
        reasons = (each.payload.why_not_undo(each.pk, together) for each in self.own)
        return next(filter(None, reasons), "")


def rest_of_batch(event: Event) -> set[UUID]:
    """The other characters' shares of an award."""
    if not event.batch:
        return set()
    shares = Event.objects.in_force().filter(batch=event.batch).exclude(action=event.action)
    return set(shares.values_list("action", flat=True))


def quoted(events: Collection[Event]) -> str:
    """The first line of each action, for the first few."""
    firsts = {each.action: each for each in sorted(events, key=lambda each: -each.number)}
    named = [f"“{each.text}”" for each in firsts.values()]
    more = [f"{len(named) - MOST_NAMED} more."] if len(named) > MOST_NAMED else []
    return listed([*named[:MOST_NAMED], *more])
