"""Writing to a campaign's log, and the lock that every action takes first."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Subquery
from django.utils import timezone

from campaigns import search_text
from campaigns.models import Audience, Campaign, Event, Seat, Subject
from campaigns.problems import Refusal
from campaigns.topics import topic_of

# By kind of subject: the house under which its events are filed.
HOUSE_OF: dict[str, Callable[[Subject], UUID | None]] = {}
_action: ContextVar[UUID | None] = ContextVar("action", default=None)


@dataclass(frozen=True)
class Change:
    """A number before and after an event. These make up the ledgers."""

    what: str
    before: int
    after: int
    shown: str = ""  # The difference in words, where a plain number would not do, as for coin.
    key: str = ""  # What the subject's own app calls it.
    row: Mapping[str, Any] | None = None  # A copy of a thing that was gained or lost.


@contextmanager
def one_action() -> Iterator[None]:
    """Whatever is recorded meanwhile belongs together, and is undone together."""
    token = _action.set(uuid4())
    try:
        yield
    finally:
        _action.reset(token)


def lock(by: Seat, *subjects: Subject) -> None:
    """Make this the campaign's only action until commit, and read the subjects afresh."""
    Campaign.objects.select_for_update(no_key=True).values_list("pk").get(pk=by.campaign_id)
    for subject in subjects:
        subject.refresh_from_db()


def record(
    by: Seat,
    kind: str,
    text: str,
    *,
    subject: Subject | None = None,
    for_player: bool = False,
    audience: str = Audience.PUBLIC,
    confidant: Seat | None = None,
    note: str = "",
    changes: Iterable[Change] = (),
    details: Mapping[str, Any] | None = None,
    follows: Event | None = None,
    reverses: Event | None = None,
) -> Event:
    """Append an event. The caller holds the lock, which keeps numbers in the order of commits.

    `for_player` marks an act that is the subject's player's own, so that the log says when
    the Narrator did it for them. `confidant` sees a private event in place of that player.
    """
    if audience == Audience.SECRET and not by.is_narrator:
        raise Refusal("Only the Narrator can do that in secret.")
    if subject and subject.is_hidden:
        audience = Audience.SECRET
    player = subject.player if subject and by.is_narrator else None
    confidant = confidant or (player if by.is_narrator else by)
    if reverses:  # It quotes the event, and the character may have changed hands since.
        confidant = reverses.confidant
    latest = Event.objects.filter(campaign_id=by.campaign_id)[:1]
    month, last = Campaign.objects.values_list("month", Subquery(latest.values("number"))).get(
        pk=by.campaign_id
    )
    event = Event.objects.create(
        campaign_id=by.campaign_id,
        number=(last or 0) + 1,
        at=timezone.now(),
        month=month,
        action=_action.get() or (follows.action if follows else uuid4()),
        kind=kind,
        topic=topic_of(kind),
        seat=by,
        seat_name=by.name,
        on_behalf_of=player.name if player and for_player else "",
        subject=subject,
        house_id=HOUSE_OF[subject.kind](subject) if subject and subject.kind in HOUSE_OF else None,
        subject_name=subject.name if subject else "",
        audience=audience,
        confidant=confidant if audience == Audience.PRIVATE else None,
        text=text,
        note=note,
        changes=[asdict(change) for change in changes if change.before != change.after],
        details={**(subject.emblem if subject else {}), **(details or {})},
        follows=follows,
        reverses=reverses,
    )
    search_text.write(event)
    return event


@transaction.atomic
def write_note(text: str, audience: str, *, by: Seat) -> Event:
    lock(by)
    return record(by, "note", text, audience=audience)
