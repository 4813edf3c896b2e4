"""What a search finds, whatever it is found in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.utils.safestring import SafeString

from journal.search.query import Rank

T = TypeVar("T")


@dataclass(frozen=True)
class Hit:
    url: str
    name: SafeString
    what: str  # Such as a page's kind, or an entry's chapter.
    snippet: SafeString
    rank: Rank
    thing: object = None  # A page or an event, for its face or its time.
    tag: str = ""
    sheet: str = ""  # The address of a character's or a house's, if the seat may see that.


@dataclass(frozen=True)
class Group:
    key: str
    title: str
    hits: Sequence[Hit]
    has_more: bool


@dataclass(frozen=True)
class Window:
    """Which of a group's hits are wanted."""

    start: int
    size: int

    def of(self, found: Sequence[T]) -> Sequence[T]:
        return found[self.start : self.start + self.size]

    def leaves_some(self, found: Sequence[T]) -> bool:
        return len(found) > self.start + self.size
