"""What the log says of pages. Writing is not logged."""

from collections.abc import Sequence
from uuid import UUID

from campaigns import topics
from campaigns.models import Audience, Seat
from campaigns.payloads import Payload
from campaigns.services.log import record


class AboutAPage(Payload):
    topic = topics.JOURNAL
    template = "journal/pages/event.html"

    page: UUID
    secret: UUID | None = None


class PageRevealed(AboutAPage, kind="page-revealed"):
    """Or one of its secrets. It is public if it is revealed to everyone.

    A character or a house that becomes Known has `campaigns.events.Revealed` instead.
    """

    name: str
    by_narrator: bool = True  # Otherwise a player has shared a page of their own.

    @property
    def anchor(self) -> str:
        return f"#part-{self.secret}"


class NotePassed(AboutAPage, kind="note-passed"):
    """The note's text stays out of the log, so that a note to the wrong player can be undone."""


class PageHidden(AboutAPage, kind="page-hidden"):
    """Or one of its secrets."""


class PageChanged(AboutAPage, kind="page-changed"):
    """It is deleted or restored, its picture changes, or one of its secrets is deleted."""


def record_for(
    players: Sequence[Seat] | None, payload: Payload, text: str, by: Seat, *, to: str = ""
) -> None:
    """For everyone if `players` is None. `to` is the word that joins a player's name to `text`."""
    if players is None:
        record(by, payload, f"{text}.")
    elif not players:
        audience = Audience.SECRET if by.is_narrator else Audience.PRIVATE
        record(by, payload, f"{text}.", audience=audience)
    for each in players or ():
        said = f"{text} {to} {each}." if to else f"{text}."
        record(by, payload, said, audience=Audience.PRIVATE, confidant=each)
