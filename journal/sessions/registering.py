from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.values import columns
from journal.models import GameSession, NextSession
from journal.sessions import awards, events, reading, sections, visits  # noqa: F401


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
    kinds.ARRIVALS.append(visits.arrive)
    for game in awards.NUMBERS:
        kinds.HOME_SECTIONS[f"{game}-story"] = kinds.PageSection(
            game, "journal/sessions/home.html", sections.home, place=0
        )
        kinds.NARRATOR_LINKS[f"{game}-sessions"] = kinds.PageSection(
            game, "journal/sessions/narrator.html", sections.narrator
        )
