"""Telling open pages of an edit that logs no event, such as a tap in a builder or saved text."""

from dataclasses import dataclass, field
from uuid import UUID

from django.db import connection
from pydantic import TypeAdapter

from campaigns.actions import current
from campaigns.models import Seat, Subject

CHANNEL = "seneschal_edits"


@dataclass(frozen=True)
class Edit:
    campaign: UUID
    tag: str
    is_public: bool
    players: frozenset[UUID] = frozenset()  # The seats that are told if it is not public.
    action: UUID = field(default_factory=lambda: current().batch or current().id)

    def is_seen_by(self, seat: Seat) -> bool:
        return self.is_public or seat.is_narrator or seat.pk in self.players


AS_JSON = TypeAdapter(Edit)


def announce(subject: Subject, *, is_private: bool = False) -> None:
    """`is_private` is for what only its player and the Narrator read."""
    is_public = subject.is_known and not is_private
    players = frozenset([subject.player_id] if subject.player_id else [])
    send(Edit(subject.campaign_id, str(subject.pk), is_public, players))


def send(edit: Edit) -> None:
    """It goes out on commit."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, AS_JSON.dump_json(edit).decode()])
