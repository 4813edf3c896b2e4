"""Parts of a page that are fetched on a tap. The address names them, so a refresh keeps them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import template
from django.template import Context
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.long_lists import FIRST_ROWS, LongList, is_asked_for, is_fold_filled

register = template.Library()


@dataclass(frozen=True)
class FirstRows:
    """For `campaigns/show_all.html`."""

    name: str
    rows: Sequence[Any]
    total: int

    @property
    def is_whole(self) -> bool:
        return len(self.rows) >= self.total


@register.simple_tag(takes_context=True)
def first_rows(
    context: Context, rows: LongList[Any] | Sequence[Any], name: str, at_least: int = 0
) -> FirstRows:
    most = None if is_asked_for(context["request"], name) else max(FIRST_ROWS, at_least)
    return FirstRows(name, rows[:most], len(rows))


class OnOpening(template.Node):
    def __init__(self, name: FilterExpression, size: FilterExpression, nodelist: NodeList) -> None:
        self.name, self.size, self.nodelist = name, size, nodelist

    def render(self, context: Context) -> SafeString:
        name = self.name.resolve(context)
        if is_fold_filled(context["request"], name, self.size.resolve(context)):
            return self.nodelist.render(context)
        return format_html('<p class="hint" data-more="{}">Loading…</p>', name)


@register.tag
def on_opening(parser: Parser, token: Token) -> OnOpening:
    """`{% on_opening name size %}`: the inside of a `details`, left out of a large page."""
    _, name, size = token.split_contents()
    nodelist = parser.parse(("endon_opening",))
    parser.delete_first_token()
    return OnOpening(parser.compile_filter(name), parser.compile_filter(size), nodelist)
