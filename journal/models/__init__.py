from journal.models.discord import PostedEvent, Webhook
from journal.models.maps import Map, Pin
from journal.models.pages import Page, PageReader, Part, PartRead, PartReader
from journal.models.prepared import CastMember, PageDisposition, PageToReveal, PreparedScene
from journal.models.search import PartWords
from journal.models.sessions import GameSession, NextSession, Visit
from journal.models.text import Link, TextPicture, Version

__all__ = [
    "CastMember",
    "GameSession",
    "Link",
    "Map",
    "NextSession",
    "Page",
    "PageDisposition",
    "PageReader",
    "PageToReveal",
    "Part",
    "PartRead",
    "PartReader",
    "PartWords",
    "Pin",
    "PostedEvent",
    "PreparedScene",
    "TextPicture",
    "Version",
    "Visit",
    "Webhook",
]
