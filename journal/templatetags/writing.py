from typing import Any

from django import template
from django.template import Context
from django.utils.text import slugify

from journal.models import Part
from journal.text.editing import Box, box_for
from journal.text.saving import LONGEST_TEXT

register = template.Library()


@register.inclusion_tag("journal/text/editor.html", takes_context=True)
def editor(
    context: Context,
    *,
    label: str,
    part: Part | None = None,
    name: str = "text",
    value: str | None = "",
    box: Box | None = None,
    key: object = "",
    pictures: bool = False,
    most: int = LONGEST_TEXT,
    rows: int = 8,
    hint: str = "",
    required: bool = False,
) -> dict[str, Any]:
    """A Markdown box, for use inside a form. A part or a box also posts `version`.

    `key` tells it from the page's other boxes. `pictures` is for a text that will become a part.
    """
    seat = context["seat"]
    key = slugify(str(key or (part.pk if part else name)))
    place = part.pk if part else f"{context['request'].path} {key}"
    return {
        "campaign": context["campaign"],
        "id": f"editor-{key}",
        # Where the browser keeps unsaved text. Viewing as a player keeps none.
        "draft": "" if getattr(seat, "viewed_by", None) else f"{seat.pk} {place}",
        "box": box_for(part, seat) if part else box or Box(value or "", ""),
        "part": part,
        "has_pictures": pictures or bool(part),
        "label": label,
        "name": name,
        "most": most,
        "rows": rows,
        "hint": hint,
        "required": required,
    }
