"""Finding events. Each filter is answered from an index, however long the log has grown."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cached_property
from itertools import islice
from uuid import UUID

from django.db.models import F, Max, Min, Q, QuerySet

from campaigns.kinds import Stretch
from campaigns.log import search_text
from campaigns.models import Event, SearchText, Seat, Subject
from campaigns.models.events import EventQuerySet
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.words import search_words

RECENT = 2000  # How many events a search reads through before it turns to the index of words.
# As a sum, or PostgreSQL would read the whole log in order, hoping for a match.
PLACE = F("number") + 0


@dataclass(frozen=True)
class Search:
    """What one seat asks of the log. Whatever is left out does not narrow it."""

    seat: Seat
    q: str = ""
    person: Seat | None = None
    character: Subject | None = None
    house: Subject | None = None
    kind: str | None = None
    scene: UUID | None = None
    session: Stretch | None = None
    year: int | None = None
    month: int | None = None  # Of that year, from 1.
    since: date | None = None
    until: date | None = None
    zone: tzinfo = UTC  # The reader's.

    def page(self, size: int, *, before: int = 0) -> list[Event]:
        """Newest first."""
        events = self._filtered.filter(number__lt=before) if before else self._filtered
        if self._has_words:
            numbers = list(islice(self._searched(events, size), size))
        elif len(self._months) > 1:
            # The calendar can be set back, so a year need not be one stretch of the log.
            first, *rest = (
                events.filter(month=each).values_list("number", flat=True)[:size]
                for each in self._months
            )
            numbers = sorted(first.union(*rest, all=True), reverse=True)[:size]
        else:
            return list(events.to_show()[:size])
        return list(self._log.filter(number__in=numbers).to_show())

    def batch(self, size: int, *, after: int) -> list[Event]:
        """Oldest first, for an export."""
        events = self._filtered.filter(number__gt=after)
        if self._has_words:
            texts = self._texts.filter(search_text.indexed(self.q), number__gt=after)
            events = events.filter(number__in=texts.values("number"))
        return list(events.order_by("number").to_show()[:size])

    @property
    def _log(self) -> EventQuerySet:
        return Event.objects.filter(campaign=self.seat.campaign_id)

    @property
    def _has_words(self) -> bool:
        return bool(search_words(self.q))

    @property
    def _texts(self) -> QuerySet[SearchText]:
        ours = SearchText.objects.filter(campaign=self.seat.campaign_id)
        return ours.filter(search_text.having(self.q))

    @cached_property
    def _filtered(self) -> EventQuerySet:
        """By all but the words."""
        equal = {
            "seat": self.person,
            "subject": self.character,
            "house": self.house,
            "scene": self.scene,
        }
        events = Event.objects.seen_by(self.seat)
        events = events.filter(**{field: value for field, value in equal.items() if value})
        if self.session:
            events = events.filter(self.session.events)
        if self.kind:
            events = events.filter(Q(topic=self.kind))
        if self._months:
            events = events.filter(month__in=self._months)
        return events.filter(self._days()) if self.since or self.until else events

    @property
    def _months(self) -> list[int]:
        if self.year is None:
            return []
        months = [self.month - 1] if self.month else range(MONTHS_IN_A_YEAR)
        return [self.year * MONTHS_IN_A_YEAR + each for each in months]

    def _days(self) -> Q:
        """A clock can be set back, so the times decide. The numbers say where to start reading."""
        days = Q()
        if self.since:
            days &= Q(at__gte=datetime.combine(self.since, time(), self.zone))
        if self.until:
            days &= Q(at__lt=datetime.combine(self.until + timedelta(days=1), time(), self.zone))
        ends = self._log.filter(days).aggregate(first=Min(PLACE), last=Max(PLACE))
        return days & Q(number__range=(ends["first"] or 0, ends["last"] or 0))

    def _searched(self, events: EventQuerySet, size: int) -> Iterator[int]:
        """Common words fill a page from recent events. Rare ones are quicker found by the index."""
        numbers = events.values_list("number", flat=True)
        top = numbers.first() or 0
        floor = top - RECENT
        recent = self._texts.filter(number__range=(floor + 1, top))
        yield from numbers.filter(number__gt=floor, number__in=recent.values("number"))[:size]
        if floor > 0:
            older = self._texts.filter(search_text.indexed(self.q)).alias(place=PLACE)
            found = numbers.filter(number__in=older.filter(place__lte=floor).values("number"))
            yield from found.alias(place=PLACE).order_by("-place")[:size]
