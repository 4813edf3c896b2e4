from typing import Any

from django import template

from campaigns.models import Subject
from characters.pages import alliances

register = template.Library()


@register.inclusion_tag("characters/family/alliances.html", takes_context=True)
def alliances_of(context: template.Context, house: Subject) -> dict[Any, Any]:
    """For any page about a house. It draws nothing while there is none."""
    return context.flatten() | alliances.section(house, context["seat"]) | {"house": house}
