"""What a recap may be made from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Audience, Campaign, Change, Event, Visibility
from campaigns.payloads import Payload
from journal.family_news import names_someone_hidden
from journal.models import GameSession, Page

MOST_READ = 500  # Of one kind of event.


@dataclass(frozen=True)
class Line:
    """Plain text. Only `Names` turns it into Markdown."""

    text: str
    lead: str = ""  # In bold.
    weight: int = 0  # The lightest are left out of a long list.
    pages: Sequence[Page] = ()  # Named in it, and to be linked whatever their kind.


@dataclass(frozen=True)
class Played:
    session: GameSession
    campaign: Campaign

    @property
    def public(self) -> QuerySet[Event]:
        events = Event.objects.in_force().filter(campaign=self.campaign, audience=Audience.PUBLIC)
        events = events.filter(number__gte=self.session.first)
        # Someone may have been hidden since.
        return events.exclude(Q(subject__visibility=Visibility.HIDDEN) | self._names_someone_hidden)

    @cached_property
    def _names_someone_hidden(self) -> Q:
        return names_someone_hidden(self.campaign.pk)

    def events(self, *kinds: type[Payload], names_only: bool = False) -> list[Event]:
        """Oldest first. Known subjects come only with `names_only`, as their numbers are secret."""
        found = self.public.filter(
            topic__in={each.topic.key for each in kinds}, kind__in=[each.kind for each in kinds]
        )
        if not names_only:
            found = found.filter(Q(subject=None) | Q(subject__visibility=Visibility.OPEN))
        latest = found.select_related("subject", "seat").defer("subject__entry")[:MOST_READ]
        return list(latest)[::-1]

    def rows_added(self, row_kind: str, events: Iterable[Event]) -> dict[UUID, dict[str, Any]]:
        """Each row's first values and its `id`, by action."""
        actions = [each.action for each in events]
        changes = Change.objects.filter(action__in=actions, row_kind=row_kind, key="")
        return {each.action: each.after | {"id": each.row_id} for each in changes if each.after}


def with_note(event: Event, text: str = "") -> str:
    return f"{text or event.text} {sentence(event.note.strip())}".strip()


def sentence(words: str) -> str:
    return words + "." * words[-1:].isalnum()
