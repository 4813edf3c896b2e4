"""From a stored text to an editor's box, and back.

The box shows each link by its page's present name, or by its shown words alone. The stored text
keeps what was first typed, which is all that some readers may see. So a link that comes back from
the box must be recognised, not stored afresh.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models import Seat
from journal.models import Part, Version
from journal.text.history import current_versions, versions_seen_by
from journal.text.links import Links
from journal.text.syntax import (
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


@dataclass(frozen=True)
class Box:
    text: str
    # The version's id, then a digest of each link's name, since a page may be renamed meanwhile.
    version: str


def box_for(part: Part, seat: Seat) -> Box:
    version = current_versions([part])[part]
    text = Links([version.text], seat).editable(version.text)
    digests = [_digest(each) for each in links_in(text)]
    return Box(text, ".".join([version.pk.hex, *digests]) if version.number else "")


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
    shown = _places(links.editable(base))
    if len(shown) != len(stored):
        return text
    if len(digests := str(version).split(".")[1:]) == len(stored):
        shown = [(digest, *place[1:]) for digest, place in zip(digests, shown, strict=True)]
    twins = iter(_matched(_places(text), shown))

    def restored(typed: Written) -> str:
        if (twin := next(twins)) is None or not (link := stored[twin]).id:
            return typed.source
        if link.words and not typed.words:
            if typed.key == key_of(link.words[:LONGEST_NAME]) and not links.is_own(link):
                return with_id(link.source, link.id)  # The box showed only its words.
            # Without them it would show the stored name, which this writer may not know.
            return typed.source
        if typed.key == link.key and links.source(link) == link.source:
            return with_id(typed.source, link.id)
        is_same = typed.words == link.words
        return with_id(link.source if is_same else link_source(link.name, typed.words), link.id)

    return replace_links(text, restored)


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
