"""This app's kinds of event."""

from typing import ClassVar
from uuid import UUID

from campaigns.payloads import Payload
from campaigns.topics import LIVES


class FamilyEvent(Payload):
    topic = LIVES
    has_no_numbers = True
    is_dated: ClassVar[bool] = False  # It writes this year into the tree.

    people: tuple[UUID, ...] = ()  # Those whom the sentence names.


class Wedding(FamilyEvent, kind="wedding"):
    is_dated = True


class MarriageEnded(FamilyEvent, kind="marriage-ended"):
    pass


class Birth(FamilyEvent, kind="birth"):
    is_dated = True


class Death(FamilyEvent, kind="death"):
    """A sheet in play has its game's own event instead."""

    is_dated = True


class WardTaken(FamilyEvent, kind="ward-taken"):
    is_dated = True


class WardshipEnded(FamilyEvent, kind="wardship-ended"):
    pass


class Legitimized(FamilyEvent, kind="legitimized"):
    pass


class FamilySecretRevealed(FamilyEvent, kind="family-secret-revealed"):
    pass


class TreeEdited(FamilyEvent, kind="tree-edited"):
    """Filling in the past, or a correction. Nothing happens in the story."""
