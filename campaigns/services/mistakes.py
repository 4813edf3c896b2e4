"""The Narrator takes back one event, with all that was part of the same action."""

from django.db import transaction
from django.db.models import Q

from campaigns import kinds, topics
from campaigns.models import Event, Seat, Subject
from campaigns.models.subjects import HAS_PLAYED
from campaigns.problems import Problem, Refusal, worsened
from campaigns.services import reversal
from campaigns.services.log import lock

AWARD = "award"
DEEDS = ("house-action", "house-fortune")  # They use up a turn, even if they change nothing.
_BY_THE_MONTH = "That came with the passing of time. A month is undone whole, from the Screen."
_AT_CREATION = "That was part of entering play. Adjust the numbers instead."
_A_REQUEST = "A request is withdrawn or sent back, on the Desk. Undo what it granted instead."
# Kinds that keep every event of their action from being undone here, with the reason.
SEALED = {
    "time": _BY_THE_MONTH,
    "season": "The opening of a winter, or the turning of a year, is undone from the Screen.",
    "winter": "A step of the Winter Phase is taken back on that character’s Winter page.",
    "approval": _AT_CREATION,
    "house-founded": _AT_CREATION,
    "house-stretch": _BY_THE_MONTH,
}
# Kinds that stay when the rest of their action is undone.
LASTING = {
    "request": _A_REQUEST,
    "answer": _A_REQUEST,
    "draft": "A draft is changed in the builder.",
    "archive": "What is archived is restored from the Archive.",
    reversal.KIND: "An undoing stands. Do the thing again instead.",
}


@transaction.atomic
def reverse(event: Event, reason: str, *, alone: bool = False, by: Seat) -> list[Event]:
    """`alone` leaves the rest of the party their part of an award."""
    lock(by)
    events = together(event, alone=alone)
    _check_no_sequels(events)
    subjects = {each.subject for each in events if each.subject}
    before = {each: _problems(each, by) for each in subjects}
    moved_on = {each for each in subjects if _has_moved_on(each, events)}
    for each in events:
        for prepare in kinds.UNDOING:
            prepare(each, by)
    done = reversal.undo(events, reason=reason, by=by)
    for subject, was in before.items():
        for problem in worsened(was, _problems(subject, by)):
            # With nothing since, the subject is only as it was before, faults and all.
            if subject in moved_on or not problem.waivable:
                raise Refusal(f"That cannot be undone as {subject} now stands. {problem.message}")
    return done


def why_not(event: Event, *, alone: bool = False, by: Seat) -> str:
    """The undoing itself, rolled back, so that the page cannot differ from the button."""
    try:
        with transaction.atomic():
            reverse(event, "", alone=alone, by=by)
            transaction.set_rollback(True)
    except Refusal as refusal:
        return str(refusal)
    return ""


def together(event: Event, *, alone: bool = False) -> list[Event]:
    """What would be undone, the latest first."""
    if Event.objects.filter(reverses=event).exists():
        raise Refusal(f"That has already been {event.fate.lower()}.")
    action = list(Event.objects.filter(action__in=_actions(event), reversal=None))
    sealed = (SEALED[each.kind] for each in action if each.kind in SEALED)
    if why := LASTING.get(event.kind) or next(sealed, ""):
        raise Refusal(why)
    events = [each for each in action if _can_go(each)]
    if not events or event.kind == "note":
        raise Refusal("That changed nothing that can be undone.")
    if alone and event.kind == AWARD:
        first = event.follows_id if event.follows in events else event.pk
        return [each for each in events if first in (each.pk, each.follows_id)]
    return events


def is_shared_award(event: Event, events: list[Event]) -> bool:
    return event.kind == AWARD and len(together(event, alone=True)) < len(events)


def _can_go(event: Event) -> bool:
    is_material = event.subject_id and (event.changes or event.kind in DEEDS)
    return event.kind not in LASTING and bool(event.is_roll or is_material)


def _actions(event: Event) -> set[object]:
    """Its own; and for a roll, those that amended it or that it amended."""
    actions: set[object] = {event.action}
    rolls = Event.objects.filter(topic=topics.ROLLS)
    while event.is_roll:
        known = list(rolls.filter(action__in=actions).values_list("pk", "follows"))
        ids = {pk for pair in known for pk in pair if pk}
        linked = rolls.filter(Q(pk__in=ids) | Q(follows__in=ids)).exclude(action__in=actions)
        if not (more := set(linked.values_list("action", flat=True))):
            break
        actions |= more
    return actions


def _check_no_sequels(events: list[Event]) -> None:
    sequels = Event.objects.standing().filter(follows__in=events)
    if later := [each for each in sequels if _can_go(each) and each not in events]:
        raise Refusal(f"Undo what came of it first: {reversal.quoted(later)}")


def _problems(subject: Subject, by: Seat) -> list[Problem]:
    ledger = kinds.LEDGERS[subject.kind](subject, by)
    if ledger.subject.state not in HAS_PLAYED:
        raise Refusal(f"{subject} is not in play, so nothing of theirs can be undone.")
    return ledger.problems()


def _has_moved_on(subject: Subject, events: list[Event]) -> bool:
    later = Event.objects.standing().filter(subject=subject, number__gt=events[-1].number)
    return later.exclude(pk__in=[each.pk for each in events]).exclude(changes=[]).exists()
