"""An event as HTML. It reads the same for all who may see it, and changes only if undone."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models import Event


def event_html(event: Event) -> SafeString:
    return _rendered(event, is_undone=event.is_undone)


@lru_cache(maxsize=1024)
def _rendered(event: Event, *, is_undone: bool) -> SafeString:
    return render_to_string(
        "log/event.html", {"event": event, "payload": event.payload, "is_undone": is_undone}
    )
