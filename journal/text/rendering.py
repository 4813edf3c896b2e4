"""Markdown as HTML, as one reader may see it."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from urllib.parse import urlencode
from uuid import UUID

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Seat
from journal.models import Part, TextPicture
from journal.models.pages import LONGEST_TITLE
from journal.text import markdown
from journal.text.history import current_versions
from journal.text.linking.links import Links
from journal.text.linking.syntax import RESERVED, Written, links_in


def parts_as_html(parts: Iterable[Part], seat: Seat, top: int = 0) -> dict[Part, SafeString]:
    """`top` is the level of the first heading: 2 in public text and 3 in a secret, unless given."""
    versions = current_versions(parts)
    links = Links((each.text for each in versions.values()), seat)
    stored = TextPicture.objects.in_bulk({pk for e in versions.values() for pk in e.pictures})
    return {
        part: as_html(
            version.text,
            links,
            {pk: stored[pk] for pk in version.pictures if pk in stored},
            top or 2 + part.is_secret,
        )
        for part, version in versions.items()
    }


def text_as_html(text: str, seat: Seat, top: int = 3) -> SafeString:
    """For Markdown that is no part of a page. It is stored text, or tidy."""
    return as_html(text, Links([text], seat), {}, top)


def as_html(text: str, links: Links, pictures: Mapping[UUID, TextPicture], top: int) -> SafeString:
    parsed, written = markdown.parse(text, top), links_in(text)

    def fill(slot: re.Match[str]) -> str:
        kind, place = slot[1], int(slot[2])
        if kind == markdown.AS_PICTURE:
            picture, description = parsed.pictures[place]
            return _picture(pictures.get(picture), description, links.seat)
        link = written[place]
        if kind == markdown.AS_LINK:
            return _link(link, links)
        return escape(links.source(link) if kind == markdown.AS_SOURCE else links.words(link))

    return SafeString(RESERVED.sub("", markdown.SLOT.sub(fill, parsed.html)))


def _link(link: Written, links: Links) -> str:
    campaign, words = links.seat.campaign_id, links.words(link)
    if page := links.page(link):
        address, note = reverse("journal-page", args=[campaign, page.pk]), ""
        if former := links.former_name(link):
            note = format_html(' <span class="hint inline">(players read “{}”)</span>', former)
        return format_html('<a href="{}">{}</a>{}', address, words, note)
    if not links.is_own(link):
        return escape(words)
    return format_html(
        '<a class="missing" href="{}?{}">{}<span class="unseen"> (create this page)</span></a>',
        reverse("journal-new", args=[campaign]),
        urlencode({"title": links.name(link)[:LONGEST_TITLE]}),
        words,
    )


def _picture(picture: TextPicture | None, description: str, seat: Seat) -> str:
    if not picture:
        return '<span class="no-picture">This picture is not available.</span>'
    return format_html(
        '<img src="{}" alt="{}" width="{}" height="{}" loading="lazy">',
        reverse("picture", args=[seat.campaign_id, picture.pk, "large"]),
        description or "Picture",
        picture.width,
        picture.height,
    )
