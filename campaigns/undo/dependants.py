"""Which actions depend on which, as the ledger tells. It only reads, and needs no lock."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from uuid import UUID

from django.db.models import Q

from campaigns.ledger.rows import ROW_KINDS
from campaigns.models import Change, ChangeType, Event, State
from campaigns.models.changes import ChangeQuerySet


def with_dependants(actions: Collection[UUID]) -> set[UUID]:
    found: set[UUID] = set()
    fresh = set(actions)
    while fresh:
        found |= fresh
        changes = list(_changes_of(fresh))
        later = _built_on(changes) | _following(fresh) | _about_the_created(changes)
        fresh = later - found or set(_spending(found))
    return found


def is_built_on(changes: list[Change]) -> bool:
    """By any action but their own."""
    return bool(_built_on(changes) - {each.action for each in changes})


def can_be_undone(actions: Iterable[UUID]) -> set[UUID]:
    """Those of them that can."""
    actions = set(actions)
    permanent = Event.objects.in_force().filter(action__in=actions, can_be_undone=False)
    return actions - set(permanent.values_list("action", flat=True))


def _following(actions: Collection[UUID]) -> set[UUID]:
    followers = Event.objects.in_force().filter(follows__action__in=actions)
    return can_be_undone(followers.values_list("action", flat=True))


def _about_the_created(changes: list[Change]) -> set[UUID]:
    """Undoing the creation of an NPC or a house undoes all that was done to it since."""
    made = [e.subject_id for e in changes if e.key == "state" and e.before == State.ABANDONED]
    if not made:
        return set()
    named = Q(subject__in=made) | Q(target__in=made) | Q(helper__in=made)
    changed = Q(subject__in=made) | Q(links__overlap=[str(each) for each in made])
    return {
        *Event.objects.in_force().filter(named).values_list("action", flat=True),
        *Change.objects.in_force().filter(changed).values_list("action", flat=True),
    }


def _built_on(changes: list[Change]) -> set[UUID]:
    if not (changes := [each for each in changes if each.type != ChangeType.RELIANCE]):
        return set()
    related = Q(row_id__in={name for each in changes for name in (each.row_id, *each.links)})
    if added := [each.row_id for each in changes if each.adds_row]:
        related |= Q(links__overlap=added)
    about = defaultdict(list)
    for each in Change.objects.in_force().after(changes[0]).filter(related):
        for name in {each.row_id, *each.links}:
            about[name].append(each)
    found = [later for each in changes for later in _needing(each, about)]
    # What can never be undone does not hold an action back by having read its values.
    readers = can_be_undone(each.action for each in found if each.type == ChangeType.RELIANCE)
    return readers | {each.action for each in found if each.type != ChangeType.RELIANCE}


def _needing(change: Change, about: dict[str, list[Change]]) -> Iterator[Change]:
    """The later changes that could not stay without this one."""
    is_reset = False
    for later in about[change.row_id]:
        if later.place <= change.place:
            continue
        if change.adds_row and (later.row == change.row or change.row_id in later.links):
            yield later
        elif later.row != change.row or is_reset:
            continue
        elif later.removes_row:
            yield later
        elif later.key == change.key:
            is_reset = later.resets
            if not is_reset and later.type != ChangeType.NUMBER:
                yield later
    # What it pointed at must still be there to point at again.
    for name in () if change.adds_row else change.links:
        for later in about[name]:
            if later.removes_row and later.row_id == name and later.place > change.place:
                yield later


def _spending(actions: Collection[UUID]) -> Iterator[UUID]:
    """What must be unspent, the latest first, so that no number is left too low."""
    numbers = _changes_of(actions).filter(type=ChangeType.NUMBER)
    for name, pk, key in {(*each.row, each.key) for each in numbers if each.difference > 0}:
        kind = ROW_KINDS[name]
        if (least := kind.value(key).least) is None or not (row := kind.find(pk)):
            continue
        history = Change.objects.in_force().filter(
            row_kind=name, row_id=pk, key=key, type=ChangeType.NUMBER
        )
        for balance, changes in _between_resets(history.reverse(), kind.get(row, key), actions):
            balance -= sum(each.difference for each in changes if each.action in actions)
            if balance >= least:
                continue
            spends = [e for e in changes if e.difference < 0 and e.action not in actions]
            undoable = can_be_undone(each.action for each in spends)
            for each in spends:
                if balance < least and each.action in undoable:
                    balance -= each.difference
                    yield each.action


def _between_resets(
    latest_first: Iterable[Change], now: int, undone: Collection[UUID]
) -> Iterator[tuple[int, list[Change]]]:
    """Each run of changes to a number, with the value that it ended on."""
    balance, run = now, list[Change]()
    for each in latest_first:
        if each.resets and each.action not in undone:
            yield balance, run
            balance, run = each.before or 0, []
        else:
            run.append(each)
    yield balance, run


def _changes_of(actions: Collection[UUID]) -> ChangeQuerySet:
    return Change.objects.in_force().filter(action__in=actions)
