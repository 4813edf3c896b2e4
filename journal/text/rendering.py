"""Markdown, as one reader may see it."""

from collections.abc import Iterable

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from campaigns.models import Seat
from journal.models import Part

MARKDOWN = MarkdownIt("js-default")


def parts_as_html(parts: Iterable[Part], seat: Seat) -> dict[Part, SafeString]:
    return {each: mark_safe(MARKDOWN.render(each.text)) for each in parts}
