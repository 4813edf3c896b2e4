"""Markdown as plain words, for lists, searches and chat."""

from collections.abc import Callable, Iterable

from campaigns.models import Seat
from journal.models import Part
from journal.text import markdown
from journal.text.history import current_versions
from journal.text.links import Links
from journal.text.syntax import Written, links_in, tidy


def plain_texts(parts: Iterable[Part], seat: Seat) -> dict[Part, str]:
    """A paragraph a line, without pictures."""
    versions = current_versions(parts)
    links = Links((each.text for each in versions.values()), seat)
    return {part: _plain(each.text, links.words) for part, each in versions.items()}


def plain_text(part: Part, seat: Seat) -> str:
    return plain_texts([part], seat)[part]


def text_as_plain(text: str, seat: Seat) -> str:
    text = tidy(text)
    return _plain(text, Links([text], seat).words)


def words_for_search(text: str) -> str:
    """As it reads for someone who can follow none of its links."""
    return _plain(tidy(text), lambda link: link.words or link.name)


def _plain(text: str, words: Callable[[Written], str]) -> str:
    written = links_in(text)
    return markdown.SLOT.sub(lambda slot: words(written[int(slot[2])]), markdown.parse(text).plain)
