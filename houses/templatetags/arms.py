"""Drawing the arms of a house or a knight."""

from functools import lru_cache
from typing import Any

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Event
from campaigns.templatetags.common import path_of
from houses.pages import heraldry
from rules.heraldry import Arms

register = template.Library()

# Where each charge's centre lies on a shield of 100 by 120, and its scale.
PLACES = {1: [(50, 54, 0.76)], 3: [(28, 30, 0.38), (72, 30, 0.38), (50, 80, 0.42)]}
LESS_ROOM = {
    "chief": {1: [(50, 69, 0.62)], 3: [(29, 52, 0.32), (71, 52, 0.32), (50, 89, 0.33)]},
    "bordure": {1: [(50, 53, 0.62)], 3: [(32, 33, 0.31), (68, 33, 0.31), (50, 75, 0.36)]},
}


@register.simple_tag(name="arms")
def arms_of(bearer: Any, size: str = "") -> SafeString:
    """Beside a name, which it matches in size unless "medium" or "large"."""
    if not bearer:
        return SafeString("")
    if bearer.arms_picture_id:
        return _uploaded(bearer.campaign_id, bearer.arms_picture_id, size)
    return shield(bearer.arms, size)


@register.simple_tag
def emblem(event: Event) -> SafeString:
    """The arms that its subject had then, if any. A picture removed since shows nothing."""
    if picture := event.emblem.get("picture"):
        return _uploaded(event.campaign_id, picture, "")
    return shield(event.emblem["arms"]) if event.emblem.get("arms") else SafeString("")


@register.simple_tag(takes_context=True)
def arms_editor(context: Context, bearer: Any) -> SafeString:
    assert context.template
    with context.push(heraldry.context(bearer, context["request"].GET)):
        return context.template.engine.get_template("houses/arms/choosing.html").render(context)


@register.simple_tag
def shield(arms: Arms | dict[str, Any], size: str = "") -> SafeString:
    """A design, or one as it is stored. Without one, the shield is blank."""
    return format_html(
        '<svg class="arms {}" viewBox="0 0 100 120" aria-hidden="true">{}</svg>',
        size,
        _drawing(_design(arms)),
    )


@register.simple_tag
def arms_in_a_drawing(bearer: Any) -> SafeString:
    """For use within an SVG, 100 by 120."""
    if bearer.arms_picture_id:
        url = path_of("picture", bearer.campaign_id, bearer.arms_picture_id, "small")
        return format_html('<image href="{}" width="100" height="120"/>', url)
    return format_html('<g class="arms">{}</g>', _drawing(_design(bearer.arms)))


def _design(arms: Arms | dict[str, Any]) -> Arms | None:
    return arms if isinstance(arms, Arms) else Arms(**arms) if arms else None


def _uploaded(campaign: object, picture: object, size: str) -> SafeString:
    url = path_of("picture", campaign, picture, "medium" if size else "small")
    return format_html('<img class="arms {}" src="{}" alt="" loading="lazy">', size, url)


@lru_cache(maxsize=512)
def _drawing(arms: Arms | None) -> SafeString:
    places = LESS_ROOM.get(arms.division, PLACES)[arms.number] if arms and arms.charge else []
    context = {
        "arms": arms,
        "charge": arms and f"houses/arms/charges.html#{arms.charge}",
        "places": [f"translate({x} {y}) scale({scale})" for x, y, scale in places],
    }
    # With no line breaks, so that it leaves no gaps in the text around it.
    lines = render_to_string("houses/arms/shield.html", context).splitlines()
    return SafeString("".join(line.strip() for line in lines))
