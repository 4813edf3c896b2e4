"""Joining two edits of one text, line by line, so that neither loses anything."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from journal.text.comparing import changes


class Line(NamedTuple):
    gap: str  # The line break before it, with any empty lines.
    words: str


class Edit(NamedTuple):
    start: int
    end: int
    lines: Sequence[Line]
    is_mine: bool


@dataclass(frozen=True)
class Merged:
    text: str
    overlaps: int  # The places where both changed the same lines, and what each wrote was kept.


def merge(base: str, theirs: str, mine: str) -> Merged:
    """Where they overlap, theirs comes first. A line that one changed and one deleted is kept."""
    if base in (theirs, mine) or theirs == mine:
        return Merged(theirs if mine == base else mine, 0)
    old = _lines(base)
    edits = [*_edits(old, _lines(theirs), is_mine=False), *_edits(old, _lines(mine), is_mine=True)]
    lines: list[Line] = []
    done = overlaps = 0
    for group in _overlapping(edits):
        start, end = group[0].start, max(each.end for each in group)
        sides = [
            _applied(old, start, end, side)
            for is_mine in (False, True)
            if (side := [each for each in group if each.is_mine == is_mine])
        ]
        lines += [*old[done:start], *sides[0]]
        if _words(sides[0]) != _words(sides[-1]):
            if _words(sides[0]) == _words(old[start:end]):  # Theirs changed only the spacing.
                lines[len(lines) - len(sides[0]) :] = sides[1]
            elif _words(sides[1]) != _words(old[start:end]):
                lines[len(lines) - len(sides[0]) :] = _both(*sides)
                overlaps += start < end  # Two additions in one place are no conflict.
        done = end
    return Merged("".join(gap + words for gap, words in lines + old[done:]).lstrip("\n"), overlaps)


def _lines(text: str) -> list[Line]:
    text = re.sub(r"(?m)^[^\S\n]+$", "", text)
    return [Line(*each) for each in re.findall(r"(\n+)(.+)", "\n\n" + text.strip("\n"))]


def _words(lines: Sequence[Line]) -> list[str]:
    return [each.words for each in lines]


def _edits(old: Sequence[Line], new: Sequence[Line], *, is_mine: bool) -> Iterator[Edit]:
    for each in changes(*(["".join(line) for line in text] for text in (old, new))):
        lines = new[each.new_start : each.new_end]
        if len(lines) == each.end - each.start:
            for at, line in enumerate(lines, each.start):
                if line != old[at]:
                    yield Edit(at, at + 1, [line], is_mine)
        else:
            yield Edit(each.start, each.end, lines, is_mine)


def _overlapping(edits: Sequence[Edit]) -> list[list[Edit]]:
    groups: list[list[Edit]] = []
    start = end = -1
    for each in sorted(edits, key=lambda each: (each.start, each.end)):
        if each.start < end or (each.start, each.end) == (start, end):
            groups[-1].append(each)
        else:
            groups.append([each])
            start = each.start
        end = max(end, each.end)
    return groups


def _applied(old: Sequence[Line], start: int, end: int, edits: Sequence[Edit]) -> list[Line]:
    lines: list[Line] = []
    for each in edits:
        lines += [*old[start : each.start], *each.lines]
        start = each.end
    return [*lines, *old[start:end]]


def _both(theirs: Sequence[Line], mine: Sequence[Line]) -> list[Line]:
    """A line that the two share is kept once."""
    lines: list[Line] = []
    done = 0
    for each in changes(_words(theirs), _words(mine)):
        lines += [*theirs[done : each.end], *mine[each.new_start : each.new_end]]
        done = each.end
    return [*lines, *theirs[done:]]
