"""What any game's subjects are entered with, when they are brought in as they stand."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from campaigns.problems import Refusal
from rules.documents import LONGEST_NAME, Unreadable

MOST_POINTS = 1_000_000

Words = Annotated[str, Field(max_length=LONGEST_NAME)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Count = Annotated[int, Field(ge=0, le=99)]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]
Quantity = Annotated[int, Field(ge=1, le=1000)]
Money = Annotated[int, Field(ge=0, le=10**12)]


@contextmanager
def reading() -> Iterator[None]:
    """For a page that lets a file's reader match its names."""
    try:
        yield
    except Unreadable as error:
        raise Refusal(str(error)) from None
