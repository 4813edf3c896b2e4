"""Fitting words beneath a portrait. SVG does not wrap text, so widths are estimated."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from families.tree.layout.values import CARD

ROOM = CARD - 10
NAME_SIZE, DETAIL_SIZE = 14, 12  # As in the stylesheet.
MOST_LINES = 4
FIRST_LINE, LINE = 47, 15  # Below the middle of the portrait.


@dataclass(frozen=True)
class Label:
    text: str
    y: int
    is_name: bool


@lru_cache(maxsize=2048)
def labels(name: str, *details: str) -> tuple[Label, ...]:
    """The name takes the lines that the details leave, and at most three."""
    given = [wrap(each, DETAIL_SIZE, 1)[0] for each in details if each]
    names = wrap(name, NAME_SIZE, min(3, MOST_LINES - len(given)))
    return tuple(
        Label(text, FIRST_LINE + LINE * place, place < len(names))
        for place, text in enumerate(names + given)
    )


def wrap(text: str, size: int, most: int, room: int = ROOM) -> list[str]:
    """Broken at spaces and hyphens where it can be. What does not fit becomes an ellipsis."""
    lines: list[str] = []
    rest = " ".join(text.split())
    while width(rest, size) > room:
        is_last = len(lines) == most - 1
        space = room - is_last * width("…", size)
        end = next(n for n in range(len(rest)) if width(rest[: n + 1], size) > space)
        if is_last:
            return [*lines, rest[:end].rstrip() + "…"]
        end = max(rest.rfind(" ", 0, end + 1), rest.rfind("-", 0, end)) + 1 or end
        lines.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return [*lines, rest]


def width(text: str, size: int) -> float:
    return size * sum(map(_ems, text))


@lru_cache(maxsize=1024)
def _ems(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if character in "mwMW…" or unicodedata.east_asian_width(character) in "WF":
        return 1
    if character in " .,'iljtfI()":
        return 0.32
    return 0.74 if character.isupper() else 0.54
