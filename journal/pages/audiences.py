"""Which players read a page or a part: `seen_by`, asked the other way round."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.live import edits
from campaigns.models import Seat
from journal.models import Page, Part

TAG = "journal"


@dataclass(frozen=True)
class Readers:
    """Everyone includes players who join later. Narrators read everything, and are not listed."""

    is_everyone: bool = False
    seats: frozenset[UUID] = frozenset()

    def __contains__(self, seat: Seat) -> bool:
        return self.is_everyone or seat.pk in self.seats

    def __and__(self, other: "Readers") -> "Readers":
        if self.is_everyone or other.is_everyone:
            return other if self.is_everyone else self
        return Readers(seats=self.seats & other.seats)

    def __bool__(self) -> bool:
        return self.is_everyone or bool(self.seats)


def readers_of(page: Page) -> Readers:
    return _readers(page, page.is_for_everyone)


def told_of(part: Part) -> Readers:
    """Those who read it whenever they can read its page."""
    return _readers(part, part.is_public)


def announce(page: Page, part: Part | None = None) -> None:
    """Tells open pages of a change that logs no event."""
    readers = readers_of(page) & told_of(part) if part else readers_of(page)
    edits.send(edits.Edit(page.campaign_id, TAG, readers.is_everyone, readers.seats))


def _readers(row: Page | Part, is_everyone: bool) -> Readers:
    if is_everyone:
        return Readers(is_everyone=True)
    seats = [row.author, *(each.seat for each in row.readers.all())]
    # Someone who has left, or who narrates now, keeps their rows for when they play again.
    players = (each for each in seats if each and not (each.left_at or each.is_narrator))
    return Readers(seats=frozenset(each.pk for each in players))
