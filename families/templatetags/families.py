from django import template

from campaigns.models import Seat
from families import kin, kinds

register = template.Library()


@register.simple_tag
def family_tags() -> str:
    """What makes a page stale if it shows people, for its `shows` block."""
    return " ".join(sorted(kinds.SHOWS))


@register.simple_tag
def knows_of_a_family(seat: Seat) -> bool:
    return kin.knows_of_a_family(seat)
