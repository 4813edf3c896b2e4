"""The kinds of event that game sessions log. Each is public."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from campaigns import topics
from campaigns.payloads import Payload


class SessionStarted(Payload, kind="session-start"):
    topic = topics.JOURNAL
    template = "journal/sessions/event.html"

    number: int
    title: str = ""


class SessionEnded(Payload, kind="session-end"):
    """The recap's text is not kept here, since a recap can be corrected and the log cannot."""

    topic = topics.JOURNAL
    template = "journal/sessions/event.html"

    number: int
    title: str = ""
    recap: UUID  # A page.
    # To fill in the form again after an undo.
    typed: dict[str, int] = Field(default_factory=dict)  # The awards, by the name of each box.
    refreshes_destiny: bool = False


class NextSessionSet(Payload, kind="session-date"):
    """Or changed, or cleared."""

    topic = topics.JOURNAL
    template = "journal/sessions/date_event.html"

    starts_at: datetime | None = None
    when: str = ""  # In words, in the Narrator's time zone.
    title: str = ""
    place: str = ""
