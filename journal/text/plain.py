"""Markdown as plain words, for lists, searches and chat."""

import re
from collections.abc import Callable, Iterable

from django.utils.text import Truncator

from campaigns.models import Seat
from journal.models import Part
from journal.text import markdown
from journal.text.history import current_versions
from journal.text.linking.links import Links
from journal.text.linking.syntax import LINK, Written, links_in

NOT_PROSE = re.compile(r"#+ |!\[[^\]]*\]\([^)]*\) *$")


def plain_texts(parts: Iterable[Part], seat: Seat) -> dict[Part, str]:
    """A paragraph a line, without pictures."""
    versions = current_versions(parts)
    links = Links((each.text for each in versions.values()), seat)
    return {part: plain(each.text, links.words) for part, each in versions.items()}


def openings(parts: Iterable[Part], seat: Seat, length: int = 120) -> dict[Part, str]:
    """The first words of each, on one line. Only the start of a long text is parsed."""
    starts = {part: _start(each.text, 3 * length) for part, each in current_versions(parts).items()}
    links = Links(starts.values(), seat)
    return {
        part: Truncator(one_line(plain(start, links.words))).chars(length)
        for part, start in starts.items()
    }


def text_as_plain(text: str, seat: Seat) -> str:
    return plain(text, Links([text], seat).words)


def one_line(text: str) -> str:
    """A heading, a list's item or a table's row has no full stop to part it from the next line."""
    *lines, last = text.strip().split("\n")
    return " ".join(" ".join([*(e + " ·" * e[-1:].isalnum() for e in lines), last]).split())


def _start(text: str, length: int) -> str:
    """Its prose, or else its tables. It never ends inside a link, whose name would show."""
    lines = [each for each in text.split("\n") if not NOT_PROSE.match(each)]
    prose = "\n".join(each for each in lines if not each.startswith("|"))
    text, end = prose.strip() or "\n".join(lines).strip(), length
    for link in LINK.finditer(text):
        if link.start() >= end:
            break
        end += len(link[0])
    return text[:end]


def plain(text: str, words: Callable[[Written], str]) -> str:
    written = links_in(text)
    return markdown.SLOT.sub(lambda slot: words(written[int(slot[2])]), markdown.parse(text).plain)
