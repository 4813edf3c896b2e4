from typing import Any

from django import template
from django.template import Context

from campaigns.text import alphabetical
from journal.maps.showing import pins_seen_by, shown_pins
from journal.models import Map, Page
from journal.pages.permissions import may_manage

register = template.Library()


@register.inclusion_tag("journal/maps/map.html", takes_context=True)
def map_of(context: Context, page: Page) -> dict[Any, Any]:
    if page.kind != Page.Kind.MAP or not (the_map := Map.objects.filter(page=page).first()):
        return {}
    seat, the_map.page = context["seat"], page
    pins = shown_pins(the_map, seat)
    return context.flatten() | {
        "page": page,
        "map": the_map,
        "pins": pins,
        "pins_to_reveal": sum(each.may_reveal for each in pins),
        "may_replace_map": may_manage(page, seat) and not seat.campaign.is_archived,
    }


@register.inclusion_tag("journal/maps/pinned_on.html", takes_context=True)
def on_the_map(context: Context, page: Page) -> dict[str, Any]:
    """One link for each map."""
    pins = {each.map_id: each for each in pins_seen_by(context["seat"]).filter(page=page)}
    return {"pinned_on": sorted(pins.values(), key=lambda each: alphabetical(each.map))}
