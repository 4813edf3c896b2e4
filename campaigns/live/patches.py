"""A text as its difference from one that the browser has. `static/patches.js` puts it together."""

import json
import re

# A copy of less than this would take more room than it saves.
SHORTEST_COPY = 12
# Each search may read both texts. After this many characters, the rest is sent as it is.
MOST_TO_READ = 100_000_000
WORD = re.compile(r"\w+|.", re.DOTALL)


def patch(old: str, new: str) -> str:
    """A JSON list. A string is new text, and `[start, length]` copies from `old + new`."""
    text = old + new
    steps: list[str | tuple[int, int]] = []
    at = sent = len(old)
    for _ in range(MOST_TO_READ // (len(text) + 1)):
        if not (word := WORD.match(text, at)):
            break
        if copy := _longest_copy(text, at):
            steps += [text[sent:at], copy]
            at = sent = at + copy[1]
        else:
            at = word.end()
    steps.append(text[sent:])
    return json.dumps([each for each in steps if each], ensure_ascii=False, separators=(",", ":"))


def _longest_copy(text: str, at: int) -> tuple[int, int] | None:
    """Of what begins at `at`, from wholly before it."""
    best, start, length = None, -1, SHORTEST_COPY - 1
    # In a run of like rows, each would be found in turn.
    for _ in range(8):
        wanted = text[at : at + length + 1]
        if len(wanted) <= length or (start := text.find(wanted, start + 1, at)) < 0:
            break
        length = _length_in_common(text, start, at)
        best = start, length
    return best


def _length_in_common(text: str, start: int, at: int) -> int:
    least, most = 0, min(at - start, len(text) - at)
    while least < most:
        tried = (least + most + 1) // 2
        if text.startswith(text[at + least : at + tried], start + least):
            least = tried
        else:
            most = tried - 1
    return least
