from campaigns import topics
from campaigns.payloads import Payload, RequestDetails


class Grew(Payload, kind="growth"):
    """XP is spent, or a quality is taken, given up or bought off."""

    topic = topics.GROWTH


class CompanionNamed(Payload, kind="naming"):
    topic = topics.GROWTH


class CohortChanged(Payload, kind="cohort"):
    topic = topics.LIVES


class QualityRequest(RequestDetails):
    reserves: bool  # A Destiny Point, while it waits.


class QualityToTake(QualityRequest):
    quality: str
    choice: str
