"""Drawing ranks, coin and weapons."""

from functools import cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from rules.sifrp.browsing import archetypes, automation, beasts
from rules.sifrp.catalog.goods import Good
from rules.sifrp.catalog.holdings import Buildable, UnitType
from rules.sifrp.catalog.people import Age
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import drawbacks
from rules.sifrp.economy import money
from rules.sifrp.house_rules import reading
from rules.sifrp.requirements import describe
from rules.sifrp.rulebook import Rulebook

register = template.Library()
register.filter("coins", money.coins)
register.filter("priced", money.priced)
register.filter("automation", automation.automation_of)
register.filter("attack_line", reading.attack_line)
register.filter("description", reading.description)
register.filter("priorities", archetypes.priorities_in_words)
register.filter("beast_in_words", beasts.beast_in_words)
register.filter("beast_abilities", beasts.abilities_in_words)
register.filter("effects_of", reading.effects_of)


@register.simple_tag
@cache
def pips(rank: int, slots: int = 7) -> SafeString:
    slots = max(slots, rank)
    dots = format_html_join(
        "",
        '<circle cx="{}" cy="6" r="4"{}/>',
        ((6 + 12 * at, SafeString(' class="on"') if at < rank else "") for at in range(slots)),
    )
    return format_html(
        '<svg class="pips" width="{}" height="12" aria-hidden="true">{}</svg>', 12 * slots, dots
    )


@register.filter
def price(good: Good, factor: int = 1) -> str:
    """In the coin that price lists use: stags, or pennies for small things."""
    if good.price is None:
        return "no price"
    ends = (good.price, good.price_to) if good.price_to else (good.price,)
    coin = "cp" if any(end % money.STAG for end in ends) else "ss"
    return "–".join(f"{end * factor // money.COINS[coin]:,}" for end in ends) + f" {coin}"


@register.filter
def stags(pennies: int) -> int:
    return pennies // money.STAG


@register.filter
def requirement(entry: Quality | Buildable | UnitType, book: Rulebook) -> str:
    return describe(entry.requires, book)


@register.filter
def required_drawbacks(age: Age, book: Rulebook) -> str:
    return drawbacks.describe(book, age, age.any_drawbacks, age.flaws)
