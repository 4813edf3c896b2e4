"""Small helpers for words and sentences."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from campaigns.text import fold

ENDINGS = "'s|es|s|ed|ing"
PUNCTUATION = "\"'“”«».,;:!?()[]"


class Fact(NamedTuple):
    """One plain line about an event: `Total: 14`."""

    label: str
    text: str

    def __str__(self) -> str:
        return f"{self.label}: {self.text}"


def listed(items: Iterable[object], word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {word} {last}" if others else last


def some(items: Iterable[object], most: int = 8) -> str:
    """`a, b and c`, or `a, b and 9 more`. A lone one past `most` is named too."""
    every = list(items)
    more = len(every) - most
    return listed([*every[:most], f"{more:,} more"] if more > 1 else every)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"{number:+}"


def search_words(query: str) -> list[str]:
    """Folded, and without the punctuation around them."""
    return [word.strip(PUNCTUATION) or word for word in fold(query).split()]


def stem(word: str) -> str:
    """A folded English word without its ending, so that `ravens` finds a raven."""
    found = re.fullmatch(f"([a-z]{{3,}}?)(?:{ENDINGS})", word)
    return found[1] if found else word
