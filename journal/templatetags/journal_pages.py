from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.pictures.initials import initials
from campaigns.templatetags.common import path_of
from houses.templatetags.arms import arms_of
from journal.models import Page

register = template.Library()

# Outlines on a square of 24, for a page that has no picture.
DRAWINGS: dict[str, str] = {
    Page.Kind.HOUSE: "M12 3l7.5 2.5V12c0 4.5-3 7.5-7.5 9.5C7.5 19.5 4.5 16.5 4.5 12V5.5z",
    Page.Kind.PLACE: "M2.5 19.5l7-12 4.5 7.5 2.5-3.5 5 8zM7 12l2.5 1.5L12 12",
    Page.Kind.MAP: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    Page.Kind.PLOT: "M4 19h11a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h11M17.5 2.5L20 5l-2.5 2.5",
    Page.Kind.HANDOUT: "M3.5 6h17v12h-17zM3.5 6.5l8.5 7 8.5-7",
    Page.Kind.NOTE: "M6 3.5h8l4 4v13H6zM9 11h6M9 14h6M9 17h3",
}


@register.simple_tag
def page_face(page: Page, size: str = "") -> SafeString:
    """For a page that the reader may see, read by `with_faces`. `size` is "small" or "large"."""
    subject = page.subject
    if subject and subject.is_shared:
        return format_html(
            '<span class="thumb bare {}">{}</span>', size, arms_of(subject, "medium")
        )
    shape = "face" if page.kind == Page.Kind.PERSON else "thumb"
    picture, stored = page.picture_id, "medium" if size == "large" else "small"
    if subject:
        picture = subject.portrait_id
    elif page.kind == Page.Kind.MAP and Page.map.is_cached(page) and hasattr(page, "map"):
        picture, stored = page.map.picture_id, "small"
    if picture:
        url = path_of("picture", page.campaign_id, picture, stored)
        return format_html('<img class="{} {}" src="{}" alt="" loading="lazy">', shape, size, url)
    if shape == "face":
        # A colour would tell a player that a person has a hidden sheet.
        tint = f"tint-{subject.tint}" if subject and subject.is_known else ""
        return format_html(
            '<span class="face {} {}" data-initials="{}" aria-hidden="true"></span>',
            tint,
            size,
            initials(page.name),
        )
    return format_html(
        '<span class="thumb {}"><svg class="icon" viewBox="0 0 24 24" aria-hidden="true">'
        '<path d="{}"/></svg></span>',
        size,
        DRAWINGS.get(page.kind, DRAWINGS[Page.Kind.NOTE]),
    )
