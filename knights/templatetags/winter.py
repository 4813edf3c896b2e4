from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html

from campaigns.templatetags.common import action

register = template.Library()


@register.simple_block_tag(takes_context=True)
def winter_step(context: Context, content: str, name: str, **attributes: Any) -> str:
    """An `action` of this knight in this winter. Its answer scrolls up to the step's result."""
    winter = context["winter"].pk
    fields = format_html('<input type="hidden" name="winter" value="{}">{}', winter, content)
    attributes["hx_swap"] = "morph show:#season:top"
    return action(context, fields, name, context["knight"].pk, **attributes)
