"""The sessions' parts of the Campaign and Narrator pages."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.utils.text import Truncator

from campaigns.models import Seat
from journal.models import GameSession, Page, Part
from journal.sessions import dates
from journal.sessions.news import news_for
from journal.sessions.reading import session_to_end, sessions_of
from journal.text.plain import one_line, plain_texts
from journal.text.rendering import parts_as_html

FIRST_LINES = 280  # Characters.


def home(seat: Seat) -> dict[str, Any]:
    recent = list(sessions_of(seat.campaign_id)[:2])
    ended = [each for each in recent if each.ending][:1]
    parts = recaps(ended, seat)
    if ended and not parts:
        ended, parts = _last_written(seat)
    return {
        "next_session": dates.upcoming(seat.campaign_id, recent[0] if recent else None),
        "last_session": ended[0] if parts else None,
        "last_recap": next(iter(parts_as_html(parts, seat, top=3).values()), "") if parts else "",
        "first_lines": next(iter(first_lines(parts, seat).values()), ""),
        "news": None if seat.is_narrator else news_for(seat),
    }


def narrator(seat: Seat) -> dict[str, Any]:
    return {"session": session_to_end(seat.campaign_id)}


def recaps(sessions: Iterable[GameSession], seat: Seat) -> list[Part]:
    pages = [each.recap_id for each in sessions]
    return list(Part.objects.seen_by(seat).filter(page__in=pages, is_secret=False).exclude(text=""))


def _last_written(seat: Seat) -> tuple[list[GameSession], list[Part]]:
    """The latest session whose recap is not empty, and that recap."""
    written = Part.objects.seen_by(seat).filter(page__kind=Page.Kind.RECAP, is_secret=False)
    pages = set(written.exclude(text="").values_list("page", flat=True))
    sessions = GameSession.objects.filter(campaign=seat.campaign_id)
    found = [each for each in sessions if each.recap_id in pages][:1]
    return found, recaps(found, seat)


def first_lines(parts: list[Part], seat: Seat) -> dict[UUID, str]:
    """By page."""
    texts = plain_texts(parts, seat) if parts else {}
    return {part.page_id: _opening(text) for part, text in texts.items()}


def _opening(text: str) -> str:
    return Truncator(one_line(text[: 2 * FIRST_LINES])).chars(FIRST_LINES)
