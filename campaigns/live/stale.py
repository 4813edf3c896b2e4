"""What each action has made out of date, so that a page fetches again only if it shows that.

A page lists what it shows by these same tags, in its `shows` block.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from campaigns.models import Change, ChangeType, Event, Seat

EVERYTHING = "*"


@dataclass(frozen=True)
class Stale:
    """By the number of the action's last event."""

    for_narrators: dict[int, set[str]]
    for_players: dict[int, set[str]]  # Nothing of whoever is hidden.
    logged: dict[int, set[str]]  # For all who see that event.

    @classmethod
    def after(cls, events: Sequence[Event]) -> "Stale":
        last = {each.action: each.number for each in events}
        stale = cls(defaultdict(set), defaultdict(set), {e.number: _logged(e) for e in events})
        changes = Change.objects.filter(Q(action__in=last) | Q(undone_by__in=last))
        columns = ("action", "undone_by", "row_kind", "key", "subject", "subject__is_hidden")
        made = changes.exclude(type=ChangeType.RELIANCE).order_by().values_list(*columns)
        for action, undone_by, kind, key, subject, is_hidden in made:
            number = max(last.get(action, 0), last.get(undone_by, 0))
            tags = _tags(kind, key, subject)
            stale.for_narrators[number] |= tags
            if not is_hidden:
                stale.for_players[number] |= tags
        return stale

    def tags(self, event: Event, seat: Seat) -> set[str]:
        changed = self.for_narrators if seat.is_narrator else self.for_players
        logged = self.logged[event.number] if event.is_seen_by(seat) else set()
        return changed.get(event.number, set()) | logged


def _logged(event: Event) -> set[str]:
    """What cannot be undone is outside the ledger, and so may have changed anything."""
    if not (event.can_be_undone or event.undoes_id):
        return {EVERYTHING}
    return {"log", f"log.{(event.undoes or event).kind}"}


def _tags(kind: str, key: str, subject: UUID | None) -> set[str]:
    """`item`, `item.place` and the owner's id. A row that comes or goes is `item.row`."""
    tags = {"ledger", kind, f"{kind}.{key.partition(':')[0] or 'row'}"}
    return tags | {str(subject)} if subject else tags
