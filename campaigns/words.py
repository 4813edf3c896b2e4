"""Small helpers for sentences."""

from collections.abc import Iterable
from typing import NamedTuple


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


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"{number:+}"
