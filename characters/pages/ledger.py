"""A character's events, read as a book of account."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.models import Event, Seat
from characters.models import Character
from rules.sifrp.money import coins

# Each with its name, and the numbers that it covers.
TOPICS = {
    "xp": ("XP", ("xp",)),
    "glory": ("Glory", ("glory",)),
    "coin": ("Coin", ("coin",)),
    "destiny": ("Destiny", ("destiny", "destiny_reserved", "destiny_spent", "destiny_burned")),
    "harm": ("Harm", ("damage", "influence", "injuries", "wounds", "fatigue", "frustration")),
}


@dataclass(frozen=True)
class Line:
    what: str
    difference: str
    before: str = ""  # Neither is given for a thing gained or lost.
    after: str = ""


def entries(character: Character, seat: Seat, topic: str | None) -> QuerySet[Event]:
    """Newest first."""
    events = Event.objects.seen_by(seat).filter(subject=character).exclude(changes=[])
    if not topic:
        return events
    touches = (Q(changes__contains=[{"key": number}]) for number in TOPICS[topic][1])
    return events.filter(Q(*touches, _connector=Q.OR))


def line(change: Mapping[str, Any]) -> Line:
    what, before, after = change["what"], change["before"], change["after"]
    if change["row"]:
        return Line(what, change["shown"])
    if change["key"] == "coin":
        return Line(what, change["shown"], coins(before), coins(after))
    return Line(what, f"{after - before:+,}", f"{before:,}", f"{after:,}")
