from django import template
from django.utils.html import format_html

from campaigns.models import Subject

register = template.Library()

TINTS = 12  # In the stylesheet.


@register.simple_tag
def face(subject: Subject, size: str = "") -> str:
    """It always stands beside the name, so screen readers skip it."""
    initials = "".join(word[0] for word in subject.name.split()[-2:]).upper()
    tint = subject.pk.int % TINTS
    return format_html(
        '<span class="face {} tint-{}" aria-hidden="true">{}</span>', size, tint, initials
    )
