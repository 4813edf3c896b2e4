"""Starting and ending a session. Its number is in the address, so an old tab cannot end another."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from campaigns.web.context import is_htmx
from journal.models import GameSession, Part
from journal.sessions import awards, dates, playing
from journal.sessions.draft import draft_recap
from journal.sessions.events import SessionEnded, SessionStarted
from journal.sessions.forms import EndingForm, MarkForm, RecapForm
from journal.sessions.reading import recap_of, session_to_end, sessions_of
from journal.text.editing import box_for
from journal.text.saving import save_text


@action
def start(request: HttpRequest, seat: Seat, number: int) -> None:
    narrator_only(seat)
    playing.start_session(number, by=seat)
    messages.success(request, f"Session {number} has started.")


@page
def ending(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    narrator_only(seat)
    session = session_to_end(seat.campaign_id)
    is_open = number == session.number
    # A page that is open stays, with whatever was typed in it.
    if not (is_open or is_htmx(request)):
        return redirect("journal-session", seat.campaign_id, number)
    part = recap_of(session) if is_open and "draft" not in request.GET else None
    kept = box_for(part, seat).text if part else ""
    undone, numbers = _undone_ending(session), awards.NUMBERS[seat.campaign.game]
    typed = undone.typed if undone else {}

    def boxes(suffix: str = "") -> list[tuple[str, str, int, int | str]]:
        return [(key + suffix, *numbers[key], typed.get(key + suffix, "")) for key in numbers]

    context = {
        "number": number,
        "session": session if is_open else None,
        "title": _title(session, undone) if is_open else "",
        "is_kept": bool(kept),
        "recap": kept or (draft_recap(session, seat) if is_open else ""),
        "draft_key": f"recap-{number}",
        "boxes": boxes(),
        "recipients": [
            (each, boxes(f"-{each.pk}"), awards.is_included(each, session))
            for each in awards.recipients(session, seat)
        ],
        "refreshes_destiny": undone and undone.refreshes_destiny,
        "spenders": awards.spenders(seat),
    }
    return render(request, "journal/sessions/ending.html", context)


@action
def end(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    narrator_only(seat)
    given = valid(EndingForm, request, session=session_to_end(seat.campaign_id), seat=seat)
    session = playing.end_session(
        number,
        given["recap"],
        title=given["title"],
        shares=given["shares"],
        refreshes_destiny=given["destiny"],
        typed=given["typed"],
        by=seat,
    )
    recap = " The players can read the recap." if given["recap"] else ""
    messages.success(request, f"Session {number} has ended.{recap}")
    return go_to(request, session.get_absolute_url())


@action
def undo(request: HttpRequest, seat: Seat) -> HttpResponse:
    narrator_only(seat)
    marks = seat.campaign.events.filter(kind__in=(SessionStarted.kind, SessionEnded.kind))
    mark = get_object_or_404(marks, pk=valid(MarkForm, request)["event"])
    playing.undo_mark(mark, by=seat)
    messages.success(request, f"Undone: {mark.text}")
    if isinstance(mark.payload, SessionEnded):
        form = reverse("journal-session-ending", args=[seat.campaign_id, mark.payload.number])
        return go_to(request, form)
    return go_to(request, reverse("journal-sessions", args=[seat.campaign_id]))


@page
def edit(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    narrator_only(seat)
    session, part = _with_recap(seat, number)
    return render(request, "journal/sessions/edit.html", {"session": session, "part": part})


@action
def save(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    narrator_only(seat)
    (session, part), given = _with_recap(seat, number), valid(RecapForm, request)
    playing.rename(session, given["title"], by=seat)
    if (saved := save_text(part, given["text"], given["version"], by=seat)).notice:
        (messages.warning if saved.has_overlap else messages.info)(request, saved.notice)
    return go_to(request, session.get_absolute_url())


def _with_recap(seat: Seat, number: int) -> tuple[GameSession, Part]:
    session = sessions_of(seat.campaign_id).filter(number=number).exclude(ending=None).first()
    if not (session and (part := recap_of(session))):
        raise Refusal(f"Session {number} has not ended, so it has no recap yet.")
    return session, part


def _undone_ending(session: GameSession) -> SessionEnded | None:
    endings = session.campaign.events.filter(topic=SessionEnded.topic.key, kind=SessionEnded.kind)
    latest = endings.filter(details__number=session.number).first()
    return latest.payload_as(SessionEnded) if latest else None


def _title(session: GameSession, undone: SessionEnded | None) -> str:
    """A session that was never started has no row, so its title is that of an undone ending."""
    if session.start_id:
        return session.title
    return undone.title if undone else dates.title_for_today(session.campaign_id)
