from uuid import UUID

from campaigns import topics
from campaigns.payloads import Payload


class AgeNoticed(Payload, kind="age-noticed"):
    """Someone's years have left the band on their sheet. It changes nothing."""

    topic = topics.TIME


class Aged(Payload, kind="age-band"):
    """The Narrator applies a new band, or declines to."""

    topic = topics.GROWTH


class Allied(Payload, kind="alliance"):
    """The event's subject and target are the two houses."""

    topic = topics.LIVES
    has_no_numbers = True

    people: tuple[UUID, ...] = ()  # The spouses.


class AllianceEnded(Allied, kind="alliance-ended"):
    pass


class DowryPaid(Payload, kind="dowry"):
    """Each house or character that pays or receives it has its own."""

    topic = topics.GOODS

    marriage: UUID
    payer: UUID  # The spouse whose family pays.
    what: str
