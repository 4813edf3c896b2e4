"""Undoing actions. Their events stay in the log, and a new event crosses out each."""

from collections.abc import Collection, Iterable, Iterator
from uuid import UUID

from campaigns.actions import lock, one_action
from campaigns.events import NumbersWithheld, Undone
from campaigns.ledger.rows import ROW_KINDS
from campaigns.ledger.values import Value
from campaigns.models import Audience, Change, ChangeType, Event, Seat
from campaigns.payloads import ChangeLine
from campaigns.problems import HasDependants, Refusal
from campaigns.services.log import record
from campaigns.undo.dependants import is_built_on
from campaigns.undo.plans import UndoPlan, quoted
from campaigns.undo.restoring import CannotRestore, Restored, restore
from campaigns.undo.trials import causes_of_broken_rules


@one_action()
def undo(
    event: Event,
    *,
    also: Iterable[UUID] = (),
    reason: str = "",
    seen: Collection[str] = (),
    by: Seat,
) -> list[Event]:
    """The event's whole action, and the actions in `also`, such as the rest of a month.

    Actions that depend on them go too, but only if `seen` has the version of a plan that listed
    them all. Otherwise the refusal names them, and links to that list.
    """
    lock(by)
    asked = plan = UndoPlan.of(event, also)
    if not plan.why_not and (causes := causes_of_broken_rules(plan.actions, by)):
        plan = UndoPlan.of(event, plan.also | causes)
    if plan.why_not:
        raise Refusal(plan.why_not)
    later = [each for each in plan.others if each.action not in asked.also]
    if later and plan.version not in seen:
        raise HasDependants(f"Later actions depend on that: {quoted(later)}", plan.url)
    restored = restore(Change.objects.in_force().filter(action__in=plan.actions))
    by.campaign.refresh_from_db()
    return [_cross_out(each, restored, reason, by) for each in reversed(plan.events)]


def take_back_outcome(roll: Event, by: Seat) -> list[ChangeLine]:
    """For a roll that is being changed. The roll itself, and what it cost, stay.

    Returns the lines for the roller's own numbers. The caller reads its rows afresh.
    """
    changes = list(roll.outcome.filter(undone_by=None))
    following = Event.objects.in_force().filter(follows=roll)
    # The later action is not named, since it may be a secret one.
    too_late = Refusal("It is too late to change that roll: a later action depends on it.")
    if is_built_on(changes) or following.exclude(action=roll.action).exists():
        raise too_late
    try:
        restored = restore(changes)
    except CannotRestore:
        raise too_late from None
    for each in following:
        _cross_out(each, restored, "", by)
    return list(_numbers(roll, restored))


def _cross_out(event: Event, restored: Restored, reason: str, by: Seat) -> Event:
    # All who saw it see it crossed out, but not the numbers of someone who is not open now.
    is_closed = event.subject and not event.subject.is_open and event.audience != Audience.SECRET
    return record(
        by,
        Undone(),
        f"Undone: {event.text}",
        subject=event.subject,
        note="" if event.kind == NumbersWithheld.kind else reason,  # It is about the secret event.
        lines=[] if is_closed else list(_lines(event, restored)),
        undoes=event,
    )


def _lines(event: Event, restored: Restored) -> Iterator[ChangeLine]:
    yield from _numbers(event, restored)
    # A line that is only words, such as “Now dead”, has no reverse to show.
    counted = (each for each in event.change_lines if each.key or each.before != each.after)
    yield from (each.reversed() for each in counted if not _number(event, each))


def _numbers(event: Event, restored: Restored) -> Iterator[ChangeLine]:
    """Each once for an action, and as it really moved: time may have wiped it since."""
    for line in event.change_lines:
        number = _number(event, line)
        if number and (
            moved := restored.pop((event.action, str(event.subject_id), line.key), None)
        ):
            if line.out_of:
                yield ChangeLine.of_loss(line.what, line.key, *moved, line.out_of)
            else:
                yield ChangeLine.of_number(line.what, line.key, *moved, number.written)


def _number(event: Event, line: ChangeLine) -> Value | None:
    values = ROW_KINDS[event.subject.kind].values if event.subject else {}
    value = values.get(line.key.partition(":")[0])
    return value if value and value.type == ChangeType.NUMBER else None
