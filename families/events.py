"""This app's kinds of event."""

from uuid import UUID

from campaigns.payloads import Payload
from campaigns.topics import LIVES


class FamilyEvent(Payload):
    topic = LIVES
    has_no_numbers = True

    people: tuple[UUID, ...] = ()  # Those whom the sentence names.


class Wedding(FamilyEvent, kind="wedding"):
    """News of this year, as the next six are."""


class MarriageEnded(FamilyEvent, kind="marriage-ended"):
    pass


class Birth(FamilyEvent, kind="birth"):
    pass


class Death(FamilyEvent, kind="death"):
    """A sheet in play has its game's own event instead."""


class WardTaken(FamilyEvent, kind="ward-taken"):
    pass


class WardshipEnded(FamilyEvent, kind="wardship-ended"):
    pass


class Legitimized(FamilyEvent, kind="legitimized"):
    pass


class FamilySecretRevealed(FamilyEvent, kind="family-secret-revealed"):
    pass


class TreeEdited(FamilyEvent, kind="tree-edited"):
    """Filling in the past, or a correction. Nothing happens in the story."""
