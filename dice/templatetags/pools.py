"""Writing a pool, and explaining it."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from dice.core import explaining
from dice.core.pools import Pool

register = template.Library()


@register.filter
def in_two_parts(pool: Pool) -> SafeString:
    """The dice to roll, then the rest, so that a narrow button can break between the two."""
    rolled = str(Pool(pool.test_dice, pool.bonus_dice))
    rest = str(pool).removeprefix(rolled)
    return format_html("<b>{}</b>{}", rolled, format_html("<i>{}</i>", rest) if rest else "")


@register.simple_tag
def explained(pool: Pool) -> SafeString:
    terms = format_html_join("", "<li><b>{}</b> {}: <span>{}</span></li>", explaining.terms(pool))
    return format_html(
        '<div class="explained-pool"><ul>{}</ul><p>{}</p></div>',
        terms,
        explaining.instruction(pool),
    )
