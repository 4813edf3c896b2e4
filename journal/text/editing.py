"""From a stored text to an editor's box, and back.

The box shows each link by its page's present name, or by its shown words alone. Some readers may
see only the name that is stored. So a link that comes back from the box must be recognised, not
stored afresh.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

from campaigns.models import Seat
from journal.models import Part, Version
from journal.text.history import current_versions, versions_seen_by
from journal.text.linking.links import Links
from journal.text.linking.syntax import (
    LINK,
    LONGEST_NAME,
    Written,
    key_of,
    link_source,
    links_in,
    replace_links,
    with_id,
)

CONTEXT = 30  # Characters on either side of a link, which tell it from others of its name.
WITH_WORDS = "+"  # After a digest, if the box showed the link with words.


@dataclass(frozen=True)
class Box:
    text: str
    # The version's id, then a digest of each link's name, since a page may be renamed meanwhile.
    version: str


def box_for(part: Part, seat: Seat) -> Box:
    version = current_versions([part])[part]
    return box_of(version.text, seat, version.pk.hex if version.number else "")


def box_of(stored: str, seat: Seat, version: str = "") -> Box:
    text = Links([stored], seat).editable(stored)
    return Box(text, ".".join([version, *_marks(text)]))


def base_of(current: Version, version: int | str, seat: Seat) -> Version:
    """What the writer started from. If that is unknown it is empty, so a merge keeps everything.

    It is never a version that the seat may not read: merging with one would show what it says.
    """
    if not current.number:
        return current
    versions, found = versions_seen_by(seat).filter(part=current.part_id), None
    if isinstance(version, int):
        found = versions.filter(number=version).first()
    elif pk := re.match("[0-9a-f]{32}", version):
        found = versions.filter(pk=pk[0]).first()
    return found or Version(part=current.part, number=0, text="")


def with_known_links(text: str, base: str, version: int | str, seat: Seat) -> str:
    """The box's text, with each link that `base` had as it is stored. New links have no id."""
    stored, links = links_in(base), Links([base], seat)
    opened = links.editable(base)
    if len(marks := _marks(opened)) != len(stored):
        return text
    if len(posted := str(version).split(".")[1:]) == len(stored):
        marks = posted
    shown = [
        (mark.removesuffix(WITH_WORDS), *place[1:])
        for mark, place in zip(marks, _places(opened), strict=True)
    ]
    twins = iter(_matched(_places(text), shown))

    def restored(typed: Written) -> str:
        if (twin := next(twins)) is None or not (link := stored[twin]).id:
            return typed.source
        source = _kept(link, typed, links, had_words=marks[twin].endswith(WITH_WORDS))
        return with_id(source, link.id) if source else typed.source

    return replace_links(text, restored)


def with_new_ids(text: str) -> str:
    return replace_links(text, lambda link: with_id(link.source, link.id or uuid4()))


def _kept(link: Written, typed: Written, links: Links, *, had_words: bool) -> str:
    """What to store if the typed link is still the same link.

    One that gains or loses its shown words is a new link, since its name is secret only with them.
    """
    if had_words and not link.words:  # The box showed the Narrator a former name.
        return link.source if typed.words == links.name(link) else ""
    if bool(link.words) != bool(typed.words):
        was_masked = link.words and not had_words and not links.is_own(link)
        return link.source if was_masked and typed.key == key_of(link.words[:LONGEST_NAME]) else ""
    if typed.key == link.key and links.source(link) == link.source:
        return typed.source
    return link.source if typed.words == link.words else link_source(link.name, typed.words)


def _marks(text: str) -> list[str]:
    return [_digest(each) + WITH_WORDS * bool(each.words) for each in links_in(text)]


def _digest(link: Written) -> str:
    return hashlib.sha256(link.key.encode()).hexdigest()[:8]


def _places(text: str) -> list[tuple[str, str, str]]:
    """Each link's name, with the text before and after it."""
    return [
        (
            _digest(Written.of(each)),
            text[max(each.start() - CONTEXT, 0) : each.start()].rpartition("\n")[2],
            text[each.end() : each.end() + CONTEXT].partition("\n")[0],
        )
        for each in LINK.finditer(text)
    ]


def _matched(
    typed: Sequence[tuple[str, ...]], shown: Sequence[tuple[str, ...]]
) -> list[int | None]:
    """For each typed link, the place of the shown link that it is. The surest are paired first."""
    twins: list[int | None] = [None] * len(typed)
    free = dict(enumerate(shown))
    for compared in ((0, 1, 2), (0, 1), (0, 2), (0,)):
        waiting: dict[tuple[str, ...], list[int]] = {}
        for at, place in free.items():
            waiting.setdefault(tuple(place[each] for each in compared), []).append(at)
        for at, place in enumerate(typed):
            if twins[at] is None and (same := waiting.get(tuple(place[each] for each in compared))):
                del free[same[0]]
                twins[at] = same.pop(0)
    return twins
