"""Text as lines of Discord's Markdown, in which whatever a user wrote stays text."""

import re
from collections.abc import Iterable

LONGEST_MESSAGE = 2000
# A colon makes an emoji or a link only with something right after it. A slash makes an invitation.
MARKUP = re.compile(r"[\\*_~`|<>\[\]#/]|:(?=\S)|^[-+]")
NUMBERED = re.compile(r"^(\d+)\.")
# Control characters, and those that would turn the rest of a line around.
UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")
ZERO_WIDTH_SPACE = "\u200b"


def escaped(text: str) -> str:
    """On one line."""
    line = NUMBERED.sub(r"\1\\.", MARKUP.sub(r"\\\g<0>", _one_line(text)))
    return line.replace("@", f"@{ZERO_WIDTH_SPACE}")


def bold(text: str) -> str:
    return f"**{escaped(text)}**"


def length(text: str) -> int:
    """An emoji counts as two, which is the stricter way to read Discord's limit."""
    return len(text.encode("utf-16-le")) // 2


def written(text: str, before: str = "", after: str = "") -> list[str]:
    """One line between two marks, or several if it is too long for a message."""
    room = LONGEST_MESSAGE - length(before + after)
    lines, left = [], _one_line(text)
    while left:
        # Cut first and escape second, so that no escape is cut in two and each start is checked.
        end = _end_of_what_fits(left, room)
        lines.append(f"{before}{escaped(left[:end])}{after}")
        left = left[end:].lstrip()
    return lines


def joined(lines: Iterable[str]) -> list[str]:
    """As few messages as hold the lines."""
    messages: list[str] = []
    for line in lines:
        if messages and length(f"{messages[-1]}\n{line}") <= LONGEST_MESSAGE:
            messages[-1] += f"\n{line}"
        elif line:
            messages.append(line)
    return [each.rstrip() for each in messages]


def _one_line(text: str) -> str:
    return " ".join(UNSEEN.sub("", text).split())


def _end_of_what_fits(text: str, room: int) -> int:
    """After a sentence if that fills half the room, or else after a word."""
    end = min(len(text), room)
    while (over := length(escaped(text[:end])) - room) > 0:
        end -= (over + 1) // 2
    if end == len(text):
        return end
    sentence = max(text.rfind(each, 0, end) for each in (". ", "! ", "? ", "。")) + 1
    word = text.rfind(" ", 0, end)
    return next((each for each in (sentence, word) if each > end // 2), end)
