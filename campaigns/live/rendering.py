"""An event as HTML. It reads the same for all who may see it, and never changes."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns import kinds
from campaigns.models import Event


@lru_cache(maxsize=1024)
def event_html(event: Event) -> SafeString:
    kind = kinds.EVENTS.get(event.kind, kinds.EventKind())
    return render_to_string("log/event.html", {"event": event, "kind": kind})
