"""The subject of each of these is a character, or their house."""

from campaigns import topics
from campaigns.payloads import Payload, RequestDetails


class HouseholdChanged(Payload, kind="household"):
    topic = topics.LIVES


class Succeeded(Payload, kind="succession"):
    topic = topics.LIVES


class GiftGiven(Payload, kind="gift"):
    topic = topics.GOODS


class GloryToGive(RequestDetails):
    """To the house that is the request's `key`."""

    points: dict[str, int]  # By resource.


class InfluenceToSpend(RequestDetails):
    """Of the house that is the request's `key`."""

    dice: int
