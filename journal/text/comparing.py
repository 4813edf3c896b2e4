"""What differs between two texts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

MOST_WORK = 3_000_000
LINES_AROUND = 1


class Change(NamedTuple):
    """The old items from `start` to `end` give way to the new from `new_start` to `new_end`."""

    start: int
    end: int
    new_start: int
    new_end: int


def changes(old: Sequence[str], new: Sequence[str], most_work: int = MOST_WORK) -> list[Change]:
    same = min(len(old), len(new))
    head = next((at for at in range(same) if old[at] != new[at]), same)
    tail = next((at for at in range(same - head) if old[-1 - at] != new[-1 - at]), same - head)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    counts = Counter(new)
    # difflib takes cubic time over many repeats. Such a text counts as one change.
    if sum(counts[each] for each in old) * min(len(old), len(new)) > most_work:
        return [Change(head, head + len(old), head, head + len(new))]
    return [
        Change(*(head + each for each in places))
        for kind, *places in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if kind != "equal"
    ]


@dataclass(frozen=True)
class Passage:
    """Some lines of a comparison. Each run of words is `same`, `removed` or `added`."""

    runs: Sequence[tuple[str, str]]
    skipped: int = 0  # Unchanged lines that are left out. It then has no runs.

    @property
    def is_changed(self) -> bool:
        return any(kind != "same" for kind, _ in self.runs)


def compare(old: str, new: str) -> list[Passage]:
    """The changed lines word by word, with a line on either side. Empty if no line differs."""
    before, after = ([line for line in each.split("\n") if line.strip()] for each in (old, new))
    found = changes(before, after)
    passages: list[Passage] = []
    done = 0
    for each in found:
        passages += _unchanged(before[done : each.start], is_first=not passages, is_last=False)
        removed, added = before[each.start : each.end], after[each.new_start : each.new_end]
        runs = _runs("\n".join(removed), "\n".join(added), MOST_WORK // len(found))
        passages.append(Passage([run for run in runs if run[1]]))
        done = each.end
    return passages and passages + _unchanged(before[done:], is_first=False, is_last=True)


def _unchanged(lines: Sequence[str], *, is_first: bool, is_last: bool) -> list[Passage]:
    passages = [Passage([("same", line)]) for line in lines]
    head, tail = LINES_AROUND * (not is_first), LINES_AROUND * (not is_last)
    if len(lines) > head + tail:
        passages[head : len(lines) - tail] = [Passage([], len(lines) - head - tail)]
    return passages


def _runs(old: str, new: str, most_work: int) -> Iterator[tuple[str, str]]:
    before, after = (re.findall(r"\w+ ?|\W ?", each) for each in (old, new))
    joined: list[Change] = []
    for each in changes(before, after, most_work):
        # One word that two rewritings share by chance would only chop them up.
        if joined and each.start - joined[-1].end < 2:
            joined[-1] = joined[-1]._replace(end=each.end, new_end=each.new_end)
        else:
            joined.append(each)
    done = 0
    for each in joined:
        yield "same", "".join(before[done : each.start])
        yield "removed", "".join(before[each.start : each.end])
        yield "added", "".join(after[each.new_start : each.new_end])
        done = each.end
    yield "same", "".join(before[done:])
