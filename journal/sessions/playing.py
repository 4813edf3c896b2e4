"""Starting and ending a session."""

from collections.abc import Mapping
from uuid import uuid4

from campaigns import actions, ledger
from campaigns.actions import lock, one_action, same_action_as
from campaigns.live import edits
from campaigns.models import Event, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.undo.services import undo
from journal.models import GameSession, Page, Part
from journal.sessions import awards, dates
from journal.sessions.events import SessionEnded, SessionStarted
from journal.sessions.reading import last_number, session_to_end, sessions_of
from journal.text.saving import save_text

MOST_SESSIONS = 1000


@one_action()
def start_session(number: int, title: str = "", *, by: Seat) -> GameSession:
    """`number` is the one that the page offered, so that an old page cannot start another."""
    session = _next(number, by)
    if session.start_id:
        raise Refusal(f"Session {number} has already started.")
    session.title = title or dates.title_for_today(by.campaign_id)
    session.first = last_number(by.campaign_id) + 1
    session.start = record(
        by, SessionStarted(number=number, title=session.title), _said(session, "starts")
    )
    ledger.save(session, by=by)
    awards.restore_rerolls(by)
    return session


@one_action()
def end_session(
    number: int,
    recap: str,
    *,
    title: str = "",
    shares: Mapping[Subject, awards.Share] | None = None,
    refreshes_destiny: bool = False,
    typed: Mapping[str, int] | None = None,
    by: Seat,
) -> GameSession:
    """Publishes the recap and gives the awards. A session that was not started is made now."""
    session = _next(number, by)
    # The ending is logged last, so that the awards are within the session.
    session.title, session.ending_id = title, (ending := uuid4())
    ledger.save(session, by=by)
    _publish(session, recap, by)
    awards.give(shares or {}, f"Session {number}", by=by)
    if refreshes_destiny:
        awards.refresh_destiny(by)
    awards.restore_rerolls(by)  # The next session may be played without a start.
    # Each share can be undone alone, but none outlasts the ending.
    for share in {e.action: e for e in Event.objects.filter(batch=actions.current().id)}.values():
        with same_action_as(share):
            ledger.relies_on(session, "ending", by=by)
    payload = SessionEnded(
        number=number,
        title=title,
        recap=session.recap_id,
        typed=dict(typed or {}),
        refreshes_destiny=refreshes_destiny,
    )
    session.ending = record(by, payload, _said(session, "ends"), pk=ending)
    return session


@one_action()
def undo_mark(mark: Event, *, by: Seat) -> None:
    """A start, or an ending with its awards."""
    shares = Event.objects.filter(batch=mark.action).values_list("action", flat=True)
    undo(mark, also=shares, by=by)


@one_action()
def rename(session: GameSession, title: str, *, by: Seat) -> None:
    """Like any writing, it is not logged."""
    lock(by)
    session.title = title
    session.save(update_fields=["title"])
    for page in Page.objects.filter(pk=session.recap_id):
        page.title = str(session)
        page.save(update_fields=["title"])
    for tag in ("game-session", "journal"):
        edits.send(edits.Edit(by.campaign_id, tag, is_public=True))


def _next(number: int, by: Seat) -> GameSession:
    """Takes the lock."""
    lock(by)
    session = session_to_end(by.campaign_id)
    if number < session.number:
        raise Refusal(f"Session {number} has already ended.")
    if number > session.number:
        raise Refusal(f"Session {session.number} has not ended yet. End that session first.")
    if number > MOST_SESSIONS:
        raise Refusal(f"A campaign can have at most {MOST_SESSIONS:,} sessions.")
    if last := sessions_of(by.campaign_id).filter(number=number - 1).first():
        ledger.relies_on(last, "ending", by=by)
    return session


def _publish(session: GameSession, recap: str, by: Seat) -> None:
    """Undoing this only marks the page as deleted, so its text is there for the next try."""
    unseen = {"campaign": by.campaign, "kind": Page.Kind.RECAP, "is_deleted": True}
    page, _ = Page.objects.update_or_create(
        pk=session.recap_id, defaults=unseen | {"title": str(session), "is_public": True}
    )
    part, _ = Part.objects.get_or_create(page=page, is_secret=False, is_public=True)
    ledger.put(page, "is_deleted", False, by=by)
    withdrawn = part.version
    save_text(part, recap, withdrawn, by=by)
    if withdrawn:
        # It was edited while it was hidden, so the players' history starts here.
        part.versions.filter(number__gt=withdrawn).update(was_public=False)


def _said(session: GameSession, verb: str) -> str:
    return f"Session {session.number} {verb}" + (f": {session.title}" if session.title else ".")
