"""What each action has made out of date, so that a page fetches again only if it shows that.

A page lists what it shows by these same tags, in its `shows` block.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from campaigns.events import DraftChanged, Revealed, VisibilityChanged
from campaigns.ledger.rows import ROW_KINDS
from campaigns.models import Change, ChangeType, Event, ScenePart, Seat, Visibility

EVERYTHING = "*"


def action_tag(action: UUID) -> str:
    """By which a page knows that the answer to its own action has shown the change already."""
    return f"by.{action.hex[:8]}"


@dataclass(frozen=True)
class Changed:
    kind: str
    value: str  # `row` for one that comes or goes.
    subject: UUID | None
    player: UUID | None
    is_shown: bool  # By its subject's visibility.
    is_private: bool

    def tags(self, seat: Seat) -> set[str]:
        tags = {"ledger", self.kind, f"{self.kind}.{self.value}"}
        if self.is_private and not seat.is_narrator:
            return set()
        if not (self.is_shown or seat.is_narrator):
            return tags if self.value in ROW_KINDS[self.kind].public else set()
        if self.subject:
            tags.add(str(self.subject))
            if self.player == (None if seat.is_narrator else seat.pk):
                tags.add(f"mine.{self.value}")
        return tags


@dataclass(frozen=True)
class Stale:
    changed: dict[int, set[Changed]]  # By the number of the action's last event.
    logged: dict[int, set[str]]  # For all who see that event.

    @classmethod
    def after(cls, events: Sequence[Event]) -> "Stale":
        last = {each.action: each.number for each in events}
        stale = cls(defaultdict(set), {each.number: _logged(each) for each in events})
        changes = Change.objects.filter(Q(action__in=last) | Q(undone_by__in=last))
        whose = ("subject", "subject__player", "subject__visibility")
        made = changes.exclude(type=ChangeType.RELIANCE).order_by()
        found = made.values_list(
            "action", "undone_by", "row_kind", "row_id", "key", "links", *whose
        )
        for action, undone_by, name, pk, key, links, subject, player, visibility in found:
            number = max(last.get(action, 0), last.get(undone_by, 0))
            kind, value = ROW_KINDS[name], key.partition(":")[0] or "row"
            is_shown = visibility in (None, Visibility.OPEN) or (
                visibility == Visibility.KNOWN
                and value in kind.known
                and kind.known_if(subject, links)
            )
            is_private = kind.is_private or value in kind.private or kind.private_if(pk, key)
            stale.changed[number].add(Changed(name, value, subject, player, is_shown, is_private))
        return stale

    def tags(self, event: Event, seat: Seat) -> set[str]:
        changed = {tag for each in self.changed.get(event.number, ()) for tag in each.tags(seat)}
        if event.seat_id != seat.pk and any(tag.startswith("mine.") for tag in changed):
            changed.add("mine.by-others")
        return changed | self.logged[event.number] if event.is_seen_by(seat) else changed


def _logged(event: Event) -> set[str]:
    tags = {"log", f"log.{(event.undoes or event).kind}", f"topic.{event.topic}"}
    if event.kind == DraftChanged.kind:
        return tags | {"subject", str(event.subject_id)}
    if (event.undoes or event).kind in (Revealed.kind, VisibilityChanged.kind):
        return {EVERYTHING}  # Any page may name the subject, or show its numbers.
    if not (event.can_be_undone or event.undoes_id):
        return {EVERYTHING}  # It is outside the ledger, and so may have changed anything.
    if (part := (event.undoes or event).scene_part) in (ScenePart.START, ScenePart.END):
        tags.add(f"log.{part}")
    return tags | {f"{each}.log" for each in (event.subject_id, event.scene_id) if each}
