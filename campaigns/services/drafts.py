"""What every builder does around a change."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.actions import lock
from campaigns.events import DraftChanged
from campaigns.live import edits
from campaigns.models import Audience, Seat, State, Subject
from campaigns.problems import Conflict, Problem, Refusal, Stopped, worsened
from campaigns.services.log import record

A_SITTING = timedelta(minutes=30)


def open_draft(subject: Subject, by: Seat, *, or_entry: bool = False) -> None:
    lock(by, subject)
    subject.campaign = by.campaign  # Or its first look at the catalog would read that again.
    if subject.state == State.SUBMITTED:
        raise Refusal(f"{subject} is awaiting approval. Withdraw the request to make changes.")
    if not subject.is_draft:
        raise Refusal(f"{subject} is no longer a draft.")
    if subject.entry and not or_entry:
        raise Refusal(f"{subject} was entered from an existing sheet. Correct that form instead.")


def save_draft(subject: Subject, what: str, by: Seat) -> None:
    """A player's own taps stay out of the log, but they are told of the Narrator's.

    Every change to a shared draft is logged, so that the others see who made it.
    """
    subject.version += 1
    subject.save()
    edits.announce(subject)
    if subject.is_shared:
        record(by, DraftChanged(), what, subject=subject)
    elif subject.player_id and subject.player_id != by.pk:
        record(
            by, DraftChanged(), what, subject=subject, for_player=True, audience=Audience.PRIVATE
        )


@contextmanager
def within_limits(subject: Subject, problems: Callable[[], Sequence[Problem]]) -> Iterator[None]:
    """Refuse the enclosed change, which the transaction then undoes, if it passes a limit."""
    before = problems()
    yield
    stop_if_worse(subject, before, problems())


def stop_if_worse(subject: Subject, before: Sequence[Problem], after: Sequence[Problem]) -> None:
    if passed := worsened(before, after):
        # No use asking for a waiver while something that cannot be waived stands in the way.
        raise Stopped(min(passed, key=lambda problem: problem.waivable), subject.pk)


def text_version(text: str) -> str:
    return salted_hmac("text version", text).hexdigest()[:12]


def check_unchanged(current: str, *, seen: str, new: str) -> None:
    """Each text has its own version, so that work on one never blocks work on another."""
    if text_version(current) not in seen.split() and new != current:
        raise Conflict(current)


def rewrite(subject: Subject, field: str, text: str, longest: int, *, seen: str, by: Seat) -> None:
    """Free text on a sheet. The caller holds the lock, and has checked that it may change now."""
    if field == "name" and not (text := " ".join(text.split())):
        raise Refusal("A character needs a name.")
    if len(text) > longest:
        raise Refusal(f"The {field} can be at most {longest:,} characters.")
    check_unchanged(getattr(subject, field), seen=seen, new=text)
    if text != getattr(subject, field):
        setattr(subject, field, text)
        subject.version += field != "notes"  # They are no part of what the Narrator approves.
        subject.save()
        edits.announce(subject, is_private=field == "notes")
        _tell_of_rewriting(subject, field, by)


def _tell_of_rewriting(subject: Subject, field: str, by: Seat) -> None:
    """Of the Narrator's writing, once a sitting: the text saves itself at every pause."""
    if subject.player_id in (None, by.pk):
        return
    what = f"The {field} {'were' if field == 'notes' else 'was'} rewritten."
    now = timezone.now()
    lately = subject.events.filter(seat=by, text=what, at__range=(now - A_SITTING, now))
    if not lately.exists():
        record(
            by, DraftChanged(), what, subject=subject, for_player=True, audience=Audience.PRIVATE
        )
