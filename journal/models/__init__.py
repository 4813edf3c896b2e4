from journal.models.discord import PostedEvent, Webhook
from journal.models.maps import Map, Pin
from journal.models.pages import Page, PageReader, Part, PartRead, PartReader
from journal.models.sessions import GameSession, NextSession, Visit

__all__ = [
    "GameSession",
    "Map",
    "NextSession",
    "Page",
    "PageReader",
    "Part",
    "PartRead",
    "PartReader",
    "Pin",
    "PostedEvent",
    "Visit",
    "Webhook",
]
