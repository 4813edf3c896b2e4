from django import template

from families import kinds

register = template.Library()


@register.simple_tag
def family_tags() -> str:
    """What makes a page stale if it shows people, for its `shows` block."""
    return " ".join(sorted(kinds.SHOWS))
