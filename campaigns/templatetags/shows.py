"""For a page's `shows` block."""

from django import template

from campaigns.ledger.rows import ROW_KINDS

register = template.Library()


@register.simple_tag
def values_of(kind: str, *, but: str) -> str:
    """Names what a page does not show, so that a value added later is never missed."""
    return " ".join(f"{kind}.{each}" for each in ROW_KINDS[kind].values if each not in but.split())
