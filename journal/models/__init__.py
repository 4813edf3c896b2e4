from journal.models.discord import PostedEvent, Webhook
from journal.models.maps import Map, Pin
from journal.models.pages import Page, PageReader, Part, PartRead, PartReader
from journal.models.search import PartWords
from journal.models.sessions import GameSession, NextSession, Visit
from journal.models.text import Link, TextPicture, Version

__all__ = [
    "GameSession",
    "Link",
    "Map",
    "NextSession",
    "Page",
    "PageReader",
    "Part",
    "PartRead",
    "PartReader",
    "PartWords",
    "Pin",
    "PostedEvent",
    "TextPicture",
    "Version",
    "Visit",
    "Webhook",
]
