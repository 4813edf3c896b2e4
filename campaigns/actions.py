"""One action: a transaction, and the id that its events and changes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from django.db import transaction

from campaigns.models import Campaign, Event, Seat, Subject


@dataclass(frozen=True)
class Action:
    id: UUID
    batch: UUID | None = None
    outcome_of: UUID | None = None
    filed_under: tuple[UUID, str] | None = None


_current: ContextVar[Action | None] = ContextVar("action", default=None)
_locked: ContextVar[UUID | None] = ContextVar("locked campaign", default=None)
_logged: ContextVar[list[UUID] | None] = ContextVar("logged events", default=None)


def current() -> Action:
    """Outside `one_action`, a lone event is an action by itself."""
    return _current.get() or Action(uuid4())


def lock(by: Seat, *subjects: Subject) -> None:
    """Make this the campaign's only action until commit, and read the subjects afresh."""
    if _locked.get() != by.campaign_id:
        Campaign.objects.select_for_update(no_key=True).values_list("pk").get(pk=by.campaign_id)
    for subject in subjects:
        subject.refresh_from_db()


@contextmanager
def holding_lock(by: Seat) -> Iterator[None]:
    """Takes the lock once for all the services within. No rollback of theirs can release it."""
    lock(by)
    token = _locked.set(by.campaign_id)
    try:
        yield
    finally:
        _locked.reset(token)


@contextmanager
def noting_events() -> Iterator[list[UUID]]:
    """Gives a list that gets the id of each event that is logged within."""
    logged: list[UUID] = []
    token = _logged.set(logged)
    try:
        yield logged
    finally:
        _logged.reset(token)


def note_event(pk: UUID) -> None:
    if (logged := _logged.get()) is not None:
        logged.append(pk)


@contextmanager
def one_action() -> Iterator[None]:
    """All or nothing, and undone whole. A service that another calls joins its action."""
    with transaction.atomic(), _within(current()):
        yield


@contextmanager
def separate_action() -> Iterator[None]:
    """One character's share of an award, which can be undone alone or with the others'."""
    with _within(Action(uuid4(), batch=current().id, filed_under=current().filed_under)):
        yield


@contextmanager
def same_action_as(event: Event) -> Iterator[None]:
    """For changing a roll, which is then undone together with the roll."""
    with _within(Action(event.action, event.batch, filed_under=current().filed_under)):
        yield


@contextmanager
def outcome_of(roll: UUID | None) -> Iterator[None]:
    """What comes of a roll, unlike what it cost, is taken back if the roll is changed."""
    with _within(replace(current(), outcome_of=roll)):
        yield


@contextmanager
def filed_under(start: UUID | None, name: str) -> Iterator[None]:
    """The log shows a battle or a tourney as one entry. One that has not started has none."""
    with _within(replace(current(), filed_under=(start, name) if start else None)):
        yield


@contextmanager
def _within(action: Action) -> Iterator[None]:
    token = _current.set(action)
    try:
        yield
    finally:
        _current.reset(token)
