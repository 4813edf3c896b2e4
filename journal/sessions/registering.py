from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.values import columns
from journal.models import GameSession, NextSession
from journal.sessions import events, reading  # noqa: F401


def register() -> None:
    track(
        "game-session",
        GameSession,
        columns("campaign_id", "number", "first", "start_id", "ending_id"),
        ignored=("title",),
    )
    track(
        "next-session",
        NextSession,
        columns("campaign_id", "starts_at", "title", "place", "after", "calendar_id"),
    )
    kinds.STRETCHES.append(reading.stretches)
