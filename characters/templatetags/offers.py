"""What the list of benefits or drawbacks shows, by the page's address."""

from typing import Any

from django import template
from django.http import QueryDict

from characters.pages.offers import Offers

register = template.Library()


@register.simple_tag
def browse(offers: Offers, noun: str, asked: QueryDict) -> dict[str, Any]:
    drawbacks = noun == "drawback"
    if (query := asked.get("q", "")).strip():
        return {"found": offers.search(query, drawbacks=drawbacks)}
    return {
        "suggested": offers.suggested(drawbacks=drawbacks),
        "groups": offers.groups(asked.get("group", ""), drawbacks=drawbacks),
    }
