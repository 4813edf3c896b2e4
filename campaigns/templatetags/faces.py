"""Drawing people. These read only the subject's own row."""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Subject
from campaigns.pictures.initials import initials
from campaigns.templatetags.common import path_of

register = template.Library()


@register.simple_tag(takes_context=True)
def face(context: Context, subject: Subject, size: str = "") -> SafeString:
    """It always stands beside the name, so screen readers skip it."""
    classes = f"face tint-{subject.tint} {size}".strip()
    # Players meet a hidden foe in a scene, but would not be served the portrait.
    is_seen = subject.is_known or getattr(context.get("seat"), "is_narrator", False)
    if subject.portrait_id and is_seen:
        stored = "medium" if size == "large" else "small"
        url = path_of("picture", subject.campaign_id, subject.portrait_id, stored)
        return format_html('<img class="{}" src="{}" alt="" loading="lazy">', classes, url)
    # Drawn by the stylesheet, so that they are not copied or found as part of the name.
    return format_html(
        '<span class="{}" data-initials="{}" aria-hidden="true"></span>',
        classes,
        initials(subject.name),
    )


@register.simple_tag(takes_context=True)
def face_link(context: Context, subject: Subject, size: str = "large") -> SafeString:
    """For a header: the face opens the portrait, where whoever runs the subject can change it."""
    is_theirs = subject.is_run_by(context["seat"])
    if not (is_theirs or subject.portrait_id):
        return face(context, subject, size)
    return format_html(
        '<a class="face-link" href="{}">{}<span{}>{}</span></a>',
        path_of("pictures", subject.campaign_id, subject.pk),
        face(context, subject, size),
        SafeString(' class="unseen"' if subject.portrait_id else ""),
        "Portrait" if subject.portrait_id else "Add portrait",
    )
