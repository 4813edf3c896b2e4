"""What other pages show of prepared scenes and dispositions. Each is empty for a player."""

from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from journal.models import Page
from journal.prepared import dispositions as on_a_page
from journal.prepared import finding, links
from journal.text.rendering import text_as_html
from scenes.models import Scene

register = template.Library()

NEXT_SCENES = 3
LISTED = ("campaign", "name", "kind", "is_running")


@register.simple_tag(takes_context=True)
def prepared_scenes(context: Context) -> str:
    """The one that is running, and the next few."""
    return _listed(context, "card.html")


@register.simple_tag(takes_context=True)
def next_scene(context: Context) -> str:
    """The same in one line, for the Narrator page."""
    return _listed(context, "next.html")


@register.simple_tag(takes_context=True)
def prepared_notes(context: Context, scene: Scene) -> str:
    """The Narrator's own, for the fight or the intrigue that is running."""
    if not (seat := context["seat"]).is_narrator:
        return ""
    if not (prepared := finding.running(seat, scene).first()):
        return ""
    return _drawn(
        context,
        "notes.html",
        prepared=prepared,
        read_aloud=text_as_html(prepared.read_aloud, seat) if prepared.scene_id == scene.pk else "",
        notes=text_as_html(prepared.notes, seat),
    )


@register.simple_tag(takes_context=True)
def dispositions(context: Context, page: Page) -> str:
    if not on_a_page.has_dispositions(page, seat := context["seat"]):
        return ""
    return _drawn(context, "dispositions.html", person=page, **on_a_page.section(page, seat))


@register.simple_tag(takes_context=True)
def linking_scenes(context: Context, page: Page) -> str:
    if not (seat := context["seat"]).is_narrator:
        return ""
    return _drawn(context, "linking.html", linking_scenes=links.scenes_linking(page, seat))


def _listed(context: Context, name: str) -> str:
    if not (seat := context["seat"]).is_narrator:
        return ""
    open_scene, waiting = finding.open_scene_of(seat), list(finding.waiting(seat).only(*LISTED))
    return _drawn(
        context,
        name,
        open_scene=open_scene,
        running=finding.running(seat, open_scene).only(*LISTED),
        next_scenes=waiting[:NEXT_SCENES],
        waiting_count=len(waiting),
    )


def _drawn(context: Context, name: str, **values: Any) -> SafeString:
    assert context.template
    with context.push(values):
        return context.template.engine.get_template(f"journal/prepared/{name}").render(context)
