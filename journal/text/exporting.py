"""Markdown that other programs can read: ordinary links, and pictures as files."""

import re
from collections.abc import Callable, Iterable
from itertools import count
from uuid import UUID

from campaigns.models import Seat
from journal.models import Part, TextPicture, Version
from journal.text import markdown
from journal.text.history import current_versions
from journal.text.linking.links import Links
from journal.text.linking.syntax import Written, replace_links


def parts_as_markdown(
    parts: Iterable[Part],
    seat: Seat,
    link: Callable[[UUID, str], str],
    picture: Callable[[UUID], str],
) -> dict[Part, str]:
    """`link` gets a page and escaped words, and gives the whole link. `picture` gives an address.

    Neither is asked about what the seat may not see.
    """
    versions = current_versions(parts)
    links = Links((each.text for each in versions.values()), seat)
    wanted = {pk for each in versions.values() for pk in each.pictures}
    stored = set(TextPicture.objects.filter(pk__in=wanted).values_list("pk", flat=True))

    def rewritten(version: Version) -> str:
        def address(found: re.Match[str]) -> str:
            pk = UUID(found[1])
            return picture(pk) if pk in stored and pk in version.pictures else found[0]

        return markdown.PICTURE.sub(address, with_ordinary_links(version.text, links, link))

    return {part: rewritten(each) for part, each in versions.items()}


def with_ordinary_links(text: str, links: Links, link: Callable[[UUID, str], str]) -> str:
    parsed, places = markdown.parse(text), count()

    def ordinary(written: Written) -> str:
        place, page = next(places), links.page(written)
        if place in parsed.in_code:
            return links.source(written)
        words = markdown.literal(links.words(written))
        return link(page.pk, words) if page and place in parsed.links else words

    return replace_links(text, ordinary)
