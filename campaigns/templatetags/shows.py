"""For a page's `shows` block."""

from django import template

from campaigns.ledger.rows import ROW_KINDS
from campaigns.live.banners import banner_tag
from campaigns.payloads import topics_of

register = template.Library()
register.simple_tag(banner_tag)


@register.simple_tag
def values_of(kind: str, *, but: str) -> str:
    """Names what a page does not show, so that a value added later is never missed."""
    return " ".join(f"{kind}.{each}" for each in ROW_KINDS[kind].values if each not in but.split())


@register.simple_tag
def all_but(unshown: str) -> str:
    """Every row and event but these: kinds of row, `kind.value`s and `topic.key`s."""
    left_out = set(unshown.split())
    in_part = {each.partition(".")[0] for each in left_out if "." in each}
    tags = [f"topic.{each}" for each in topics_of()]
    for name, kind in ROW_KINDS.items():
        tags += [f"{name}.{each}" for each in (*kind.values, "row")] if name in in_part else [name]
    return " ".join(each for each in tags if each not in left_out)
