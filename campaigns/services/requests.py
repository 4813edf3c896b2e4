"""Asking the Narrator, and the party."""

from collections.abc import Iterable

from campaigns import kinds, ledger
from campaigns.actions import lock, one_action
from campaigns.events import Answered, Asked, Consented
from campaigns.models import Audience, Consent, Event, Request, Seat, State, Subject, players_of
from campaigns.models.requests import APPROVAL
from campaigns.payloads import ChangeLine, Payload, RequestDetails
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import listed


def ask(
    subject: Subject,
    kind: str,
    title: str,
    *,
    by: Seat,
    key: str = "",
    note: str = "",
    details: RequestDetails | None = None,
    asks_party: bool = False,
    whom: str = "the Narrator",
    event: Event | None = None,
    lines: Iterable[ChangeLine] = (),
) -> Request:
    """Make a request. The caller holds the lock. `lines` show what it sets aside."""
    if subject.state == State.ARCHIVED:
        raise Refusal(f"{subject} is archived.")
    if subject.state == State.ABANDONED:
        raise Refusal(f"The draft of {subject} was abandoned.")
    if subject.requests.filter(kind=kind, key=key, answer=Request.Answer.WAITING).exists():
        raise Refusal("This request is already waiting for the Narrator.")
    request = Request(
        subject=subject,
        kind=kind,
        key=key,
        title=title,
        note=note,
        details=(details or RequestDetails()).model_dump(mode="json"),
        event=event,
        asks_party=asks_party,
        asked_by=by,
    )
    ledger.save(request, by=by)
    if _is_a_narrators_own(request, by):
        return request  # Only what comes of it is logged.
    if asks_party:
        whom = "the players" if by.is_narrator else "the Narrator and the other players"
    text = f"Asked {whom}: {title}"
    is_open = asks_party or subject.is_shared
    said = note if is_open else ""
    record(by, Asked(), text, subject=subject, for_player=True, note=said, lines=lines)
    if not is_open:
        confide(subject, Asked(), title, note, by, by=by)
    return request


def confide(
    subject: Subject, payload: Payload, about: str, note: str, player: Seat | None, *, by: Seat
) -> None:
    """Logs a note for one player and the Narrators, apart from the line that everyone reads."""
    if note:
        is_for_a_player = player and not player.is_narrator
        record(
            by,
            payload,
            f"Note on: {about}",
            subject=subject,
            note=note,
            audience=Audience.PRIVATE if is_for_a_player or not by.is_narrator else Audience.SECRET,
            confidant=player,
        )


def ask_or_allow(
    subject: Subject,
    kind: str,
    title: str,
    *,
    by: Seat,
    key: str,
    details: RequestDetails | None = None,
) -> None:
    """A player asks. The Narrator allows it, asked or not. The caller holds the lock."""
    waiting = subject.requests.filter(kind=kind, key=key, answer=Request.Answer.WAITING)
    if not by.is_narrator:
        ask(subject, kind, title, by=by, key=key, details=details)
    elif asked := waiting.first():
        grant(asked, by=by, version=subject.version)
    else:
        record(by, Answered(), f"Approved: {title}", subject=subject)
        kinds.REQUESTS[kind].grant(Request(subject=subject, kind=kind, key=key), by)


@one_action()
def grant(
    request: Request, *, by: Seat, version: int, reply: str = "", for_absent: bool = False
) -> None:
    """`version` is the subject's as the Narrator saw it; `for_absent` counts silence as yes."""
    _still_waiting(request, by)
    if request.kind == APPROVAL and request.subject.version != version:
        raise Refusal(f"{request.subject} has changed since you looked. Read it again first.")
    if request.asks_party:
        _hear_the_party(request, by, for_absent=for_absent)
    _answer(request, Request.Answer.GRANTED, reply, by)
    if not _is_a_narrators_own(request, by):
        _tell(request, by)
    kinds.REQUESTS[request.kind].grant(request, by)


@one_action()
def refuse(request: Request, reply: str, *, by: Seat) -> None:
    _still_waiting(request, by)
    if not reply:
        raise Refusal("Write a note, so that the player knows why.")
    _answer(request, Request.Answer.REFUSED, reply, by)
    _tell(request, by)
    kinds.REQUESTS[request.kind].drop(request, by)


@one_action()
def withdraw(request: Request, *, by: Seat) -> None:
    _still_waiting(request, by)
    _answer(request, Request.Answer.WITHDRAWN, "", by)
    record(by, Answered(), f"Withdrawn: {request.title}", subject=request.subject, for_player=True)
    kinds.REQUESTS[request.kind].drop(request, by)


def withdraw_all(subject: Subject, *, by: Seat) -> None:
    """For a subject that enters or leaves the game with questions still open."""
    for request in subject.requests.filter(answer=Request.Answer.WAITING):
        withdraw(request, by=by)
    subject.refresh_from_db()


@one_action()
def give_word(request: Request, player: Seat, *, agrees: bool, by: Seat) -> None:
    _still_waiting(request, by)
    if player not in party(request):
        raise Refusal(f"{player} is not asked to agree to this request.")
    consent = request.consents.filter(seat=player).first() or Consent(request=request, seat=player)
    consent.agrees, consent.by_narrator = agrees, by != player
    ledger.save(consent, by=by)
    word = "agrees" if agrees else "objects"
    recorded = "" if by == player else " (recorded by the Narrator)"
    record(by, Consented(), f"{player} {word}{recorded}: {request.title}", subject=request.subject)


def party(request: Request) -> dict[Seat, Consent | None]:
    """The other players, each with their word if they have given it."""
    if not request.asks_party:
        return {}
    given = {consent.seat_id: consent for consent in request.consents.all()}
    players = players_of(request.subject.campaign_id)
    others = (seat for seat in players if seat.pk != request.subject.player_id)
    return {seat: given.get(seat.pk) for seat in others}


def _is_a_narrators_own(request: Request, by: Seat) -> bool:
    """It is granted at once, unless the players must agree or a roll asked for it."""
    is_theirs = by.is_narrator and request.asked_by_id == by.pk
    return is_theirs and not request.asks_party and not request.event_id


def _hear_the_party(request: Request, by: Seat, *, for_absent: bool) -> None:
    words = party(request)
    if against := [seat for seat, word in words.items() if word and not word.agrees]:
        raise Refusal(f"All the other players must agree, and {listed(against)} objected.")
    silent = [seat for seat, word in words.items() if not word]
    if silent and not for_absent:
        raise Refusal(f"{listed(silent)} must still agree. Wait, or count them as agreeing.")
    for seat in silent:
        give_word(request, seat, agrees=True, by=by)


def _still_waiting(request: Request, by: Seat) -> None:
    lock(by)
    request.refresh_from_db()
    if not request.is_waiting:
        answer = request.status.lower()
        raise Refusal(f"This request is no longer open: it was {answer}.")


def _answer(request: Request, answer: str, reply: str, by: Seat) -> None:
    request.answer, request.reply = answer, reply
    request.reply_to = request.subject.player or request.asked_by
    ledger.save(request, "answer", "reply", "reply_to_id", by=by)


def _tell(request: Request, by: Seat) -> None:
    subject, text = request.subject, request.outcome
    record(
        by, Answered(), text, subject=subject, note=request.reply if request.is_the_groups else ""
    )
    if not request.is_the_groups:
        confide(subject, Answered(), request.title, request.reply, request.reply_to, by=by)
