from campaigns import topics
from campaigns.payloads import Payload


class PinChanged(Payload, kind="pin"):
    """Added, revealed, hidden, moved or removed."""

    topic = topics.JOURNAL


class MapPictureChanged(Payload, kind="map-picture"):
    topic = topics.JOURNAL
