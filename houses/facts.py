"""What the log's entries about a house show beyond their sentence."""

from campaigns.models import Event
from campaigns.words import Fact


def of_stretch(event: Event) -> list[Fact]:
    return [Fact("Month", month["told"]) for month in event.details["months"]]
