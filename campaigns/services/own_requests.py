"""A Narrator never waits for their own approval. They wait only for the players' consent."""

from contextlib import suppress

from campaigns.models import Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests


def grant_own(request: Request, *, by: Seat) -> None:
    """Call it on a new request. It leaves a player's request waiting."""
    if by.is_narrator and not requests.party(request):
        _grant(request, by)


def grant_once_agreed(request: Request) -> None:
    """Call it after a player answers. If the rules now say no, the Narrator decides."""
    narrator, answers = request.asked_by, requests.party(request).values()
    if narrator.is_narrator and not narrator.left_at and all(e and e.agrees for e in answers):
        with suppress(Refusal):
            _grant(request, narrator)


def _grant(request: Request, by: Seat) -> None:
    request.subject.refresh_from_db()
    requests.grant(request, by=by, version=request.subject.version)
