"""Finding events. Each filter is answered from an index, however long the log has grown."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cached_property, reduce
from operator import and_, or_

from django.contrib.postgres.search import SearchQuery
from django.db.models import F

from campaigns.models import Event, Seat, Subject
from campaigns.models.events import DICTIONARIES, PLAIN, EventQuerySet
from campaigns.models.seats import MONTHS_IN_A_YEAR

RECENT = 2000  # How many events a search reads through before it turns to the index of words.


@dataclass(frozen=True)
class Search:
    """What one seat asks of the log. Whatever is left out does not narrow it."""

    seat: Seat
    q: str = ""
    person: Seat | None = None
    character: Subject | None = None
    house: Subject | None = None
    kind: str | None = None
    year: int | None = None
    month: int | None = None  # Of that year, from 1.
    since: date | None = None
    until: date | None = None
    offset: int | None = None  # The reader's minutes ahead of UTC.

    @property
    def zone(self) -> tzinfo:
        return timezone(timedelta(minutes=self.offset)) if self.offset else UTC

    @cached_property
    def events(self) -> EventQuerySet:
        """All that match, newest first."""
        equal = {
            "seat": self.person,
            "subject": self.character,
            "house": self.house,
            "topic": self.kind,
        }
        events = Event.objects.seen_by(self.seat)
        events = events.filter(**{field: value for field, value in equal.items() if value})
        if self._months:
            events = events.filter(month__in=self._months)
        if self.since:
            events = events.filter(number__gt=self._last_before(self.since))
        if self.until:
            events = events.filter(number__lte=self._last_before(self.until + timedelta(days=1)))
        for_each_word = [
            reduce(or_, (SearchQuery(word, config=each) for each in DICTIONARIES))
            for word in "".join(PLAIN.get(letter, letter) for letter in self.q).split()
        ]
        return events.filter(words=reduce(and_, for_each_word)) if for_each_word else events

    def page(self, size: int, *, before: int = 0) -> list[Event]:
        events = self.events.filter(number__lt=before) if before else self.events
        log = Event.objects.filter(campaign=self.seat.campaign_id)
        if self.q:
            top = before or log.values_list("number", flat=True)[0]
            numbers = _searched(events, size, floor=top - RECENT)
        elif len(self._months) > 1:
            # The calendar can be set back, so a year need not be one stretch of the log.
            first, *rest = (
                events.filter(month=each).values_list("number", flat=True)[:size]
                for each in self._months
            )
            numbers = sorted(first.union(*rest, all=True), reverse=True)[:size]
        else:
            return list(events.to_show()[:size])
        return list(log.filter(number__in=numbers).to_show())

    @property
    def _months(self) -> list[int]:
        if self.year is None:
            return []
        months = [self.month - 1] if self.month else range(MONTHS_IN_A_YEAR)
        return [self.year * MONTHS_IN_A_YEAR + each for each in months]

    def _last_before(self, day: date) -> int:
        dawn = datetime.combine(day, time(), self.zone)
        earlier = Event.objects.filter(campaign=self.seat.campaign_id, at__lt=dawn)
        return earlier.order_by("-at", "-number").values_list("number", flat=True).first() or 0


def _searched(events: EventQuerySet, size: int, *, floor: int) -> list[int]:
    """A common word fills a page from recent events. A rare one is quicker found by the index."""
    numbers = events.values_list("number", flat=True)
    found = list(numbers.filter(number__gt=floor)[:size])
    if len(found) < size and floor > 0:
        # Ordered by a sum, or PostgreSQL would read the whole log in order, hoping for a match.
        older = numbers.alias(place=F("number") + 0).filter(place__lte=floor).order_by("-place")
        found += older[: size - len(found)]
    return found
