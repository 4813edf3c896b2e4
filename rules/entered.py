"""What entering an existing character or house needs, in any game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from campaigns.ceilings import LARGEST_COUNT, LARGEST_SUM
from campaigns.problems import Refusal
from rules.entries import Frozen
from rules.family_files.listed import ListedFamily
from rules.files.documents import LONGEST_NAME, Unreadable
from rules.sifrp.house_rules.adding import Custom
from rules.sifrp.house_rules.reading import read_back
from rules.sifrp.rulebook import Rulebook

MOST_POINTS = 1_000_000
MOST_TYPED = 1000

Words = Annotated[str, Field(max_length=LONGEST_NAME)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Count = Annotated[int, Field(ge=0, le=99)]
Points = Annotated[int, Field(ge=0, le=LARGEST_COUNT)]
Money = Annotated[int, Field(ge=0, le=LARGEST_SUM)]


class Imported(Frozen):
    """What an entry that came from a file has besides the sheet."""

    unmatched: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    custom: tuple[Custom, ...] = ()  # Added to the catalog on approval, and not before.
    family: ListedFamily = ListedFamily()

    @property
    def callouts(self) -> list[str]:
        return [*(f"Did not match: {each}" for each in self.unmatched), *self.remarks]

    def additions(self, book: Rulebook) -> Iterator[str]:
        """Each custom entry in words, given a book that has them."""
        for each in self.custom:
            entry = getattr(book, each.kind)[each.slug]
            yield " ".join([f"{entry}:", *read_back(entry, book)])


def check_quantity(quantity: int) -> None:
    """A file may hold more, since play can pile things higher than anyone would type."""
    if quantity > MOST_TYPED:
        raise Refusal(f"{quantity} is too many. Enter at most {MOST_TYPED} of one thing.")


@contextmanager
def reading() -> Iterator[None]:
    """For a page that lets a file's reader match its names."""
    try:
        yield
    except Unreadable as error:
        raise Refusal(str(error)) from None
