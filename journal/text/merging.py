"""Joining two edits of one text, line by line, so that neither loses anything."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from journal.text.comparing import Change, changes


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
    old, edits = _lines(base), list[Edit]()
    kept = list(old)
    for text, is_mine in ((theirs, False), (mine, True)):
        new = _lines(text)
        found = changes(_words(old), _words(new))
        edits += _edits(found, new, is_mine=is_mine)
        for at, new_at in _unchanged(found, len(old)):
            if new_at and new[new_at].gap != old[at].gap:
                kept[at] = new[new_at]
    lines: list[Line] = []
    done = overlaps = 0
    for group in _overlapping(edits):
        first, second = (
            [line for each in group if each.is_mine == is_mine for line in each.lines]
            for is_mine in (False, True)
        )
        lines += [*kept[done : group[0].start], *_both(first, second)]
        # Adding a line in the same place as someone else is no overlap.
        rewriters = {each.is_mine for each in group if each.start < each.end}
        overlaps += len(rewriters) == 2 and _words(first) != _words(second)
        done = max(each.end for each in group)
    return Merged("".join(gap + words for gap, words in lines + kept[done:]).lstrip("\n"), overlaps)


def _lines(text: str) -> list[Line]:
    text = re.sub(r"(?m)^[^\S\n]+$", "", text)
    return [Line(*each) for each in re.findall(r"(\n+)(.+)", "\n\n" + text.strip("\n"))]


def _words(lines: Sequence[Line]) -> list[str]:
    return [each.words for each in lines]


def _edits(found: Sequence[Change], new: Sequence[Line], *, is_mine: bool) -> Iterator[Edit]:
    for each in found:
        lines = new[each.new_start : each.new_end]
        if len(lines) == each.end - each.start:  # Each line takes the place of one.
            yield from (
                Edit(at, at + 1, [line], is_mine) for at, line in enumerate(lines, each.start)
            )
        else:
            yield Edit(each.start, each.end, lines, is_mine)


def _unchanged(found: Sequence[Change], length: int) -> Iterator[tuple[int, int]]:
    """The old and the new place of each line whose words are the same."""
    start = shift = 0
    for each in (*found, Change(length, length, 0, 0)):
        yield from ((at, at + shift) for at in range(start, each.start))
        start, shift = each.end, each.new_end - each.end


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


def _both(theirs: Sequence[Line], mine: Sequence[Line]) -> list[Line]:
    """A line that the two share is kept once."""
    lines: list[Line] = []
    done = 0
    for each in changes(_words(theirs), _words(mine)):
        lines += [*theirs[done : each.end], *mine[each.new_start : each.new_end]]
        done = each.end
    return [*lines, *theirs[done:]]
