"""Dependants that only the rules can tell of, such as a benefit that needs a rank.

They are found by trying the undo and rolling it back, so the caller holds the lock.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from campaigns import kinds
from campaigns.models import Change, ChangeType, Seat, State, Subject
from campaigns.problems import Problem, Refusal, worsened
from campaigns.services import cast
from campaigns.undo.dependants import can_be_undone, with_dependants
from campaigns.undo.restoring import CannotRestore, restore

MOST_TRIED = 100  # Each trial takes some hundredths of a second, while the group waits.
VISIBILITY = "visibility"  # The rule of a problem.


@dataclass(frozen=True, order=True)
class Obstacle:
    """What an undo would leave wrong. The smaller is nearer to being right."""

    changes_left: int
    excess: int
    refusal: str = field(compare=False)  # Empty for limits that the sheet can simply flag.
    suspects: Q = field(compare=False)  # The later changes that may be the cause.


def causes_of_broken_rules(actions: set[UUID], by: Seat) -> set[UUID]:
    """The further actions that must go with these. Refuses if no more of them would help."""
    trials, found = _Trials(by), set[UUID]()
    obstacle = trials.run(actions)
    while obstacle and (better := trials.improve(actions | found, obstacle)):
        cause, obstacle = better
        found.add(cause)
    if obstacle and obstacle.refusal:
        raise Refusal(f"That cannot be undone. {obstacle.refusal}")
    # An action that helped a little may be needless beside a later find.
    for each in sorted(found) if len(found) > 1 else ():
        if trials.run(actions | found - {each}) == obstacle:
            found.remove(each)
    return found


class _Trials:
    def __init__(self, by: Seat) -> None:
        self.by, self.problems_before = by, cache(self.problems)

    def problems(self, subject: UUID) -> list[Problem]:
        found = Subject.objects.get(pk=subject)
        if found.state == State.ABANDONED:
            return []
        problems = kinds.ledger_of(found, self.by).problems()
        if reason := cast.why_not(found, found.visibility):
            return [*problems, Problem(VISIBILITY, reason, waivable=False)]
        return problems

    def run(self, actions: Collection[UUID]) -> Obstacle | None:
        changes = list(Change.objects.in_force().filter(action__in=with_dependants(actions)))
        changed = {each.subject_id for each in changes if each.type != ChangeType.RELIANCE}
        before = {pk: self.problems_before(pk) for pk in changed if pk}
        try:
            with transaction.atomic():
                restore(changes)
                worse = {pk: worsened(was, self.problems(pk)) for pk, was in before.items()}
                transaction.set_rollback(True)
        except CannotRestore as error:
            rivals = Q(row_kind=error.change.row_kind, key__in=["", error.change.key])
            rivals |= Q(subject=error.change.subject_id, row_kind=error.change.row_kind)
            return Obstacle(error.left + 1, 0, str(error), rivals)
        if not (broken := [each for problems in worse.values() for each in problems]):
            return None
        refusal = next((each.message for each in broken if not each.waivable), "")
        suspects = Q(subject__in=[pk for pk, problems in worse.items() if problems])
        if any(each.rule == VISIBILITY for each in broken):
            # Between a house and its members, so the cause may be another subject's change.
            suspects |= Q(key="visibility") | Q(links__overlap=[str(pk) for pk in worse])
        return Obstacle(0, sum(each.excess for each in broken), refusal, suspects)

    def improve(
        self, actions: set[UUID], obstacle: Obstacle
    ) -> tuple[UUID, Obstacle | None] | None:
        """The first later action that it helps to undo too, and what is then left."""
        for each in _suspects(with_dependants(actions), obstacle):
            wider = with_dependants({*actions, each})
            if can_be_undone(wider) == wider:
                left = self.run(wider)
                if not left or left < obstacle:
                    return each, left
        return None


def _suspects(actions: set[UUID], obstacle: Obstacle) -> Iterator[UUID]:
    """The latest first, beginning with those that added something: they are the usual cause."""
    in_force = Change.objects.in_force()
    later = in_force.after(in_force.filter(action__in=actions)[0]).filter(obstacle.suspects)
    later = later.exclude(action__in=actions).exclude(type=ChangeType.RELIANCE).reverse()
    ordered = sorted(later.values_list("type", "action"), key=lambda row: row[0] != ChangeType.ROW)
    yield from list(dict.fromkeys(action for _, action in ordered))[:MOST_TRIED]
