"""Tags that every template has."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any
from uuid import UUID

from django import template
from django.db.models import QuerySet
from django.forms.utils import flatatt
from django.template import Context
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns import kinds, words
from campaigns.live.rendering import event_html
from campaigns.log import folding
from campaigns.models import Event, Seat, Subject, players_of
from campaigns.models.queries import built_once
from campaigns.problems import Problem
from campaigns.services import drafts, waivers
from campaigns.services.calls import CallProgress
from campaigns.waiting import count_waiting_on

register = template.Library()
RECENT_ENTRIES = 15

register.filter("signed", words.signed)
register.filter("listed", words.listed)
register.filter("counted", words.counted)
register.filter("event_html", event_html)
register.filter("text_version", drafts.text_version)


@lru_cache(maxsize=4096)
def path_of(name: str, *args: object) -> str:
    # A long page asks for the same few paths many times over.
    return reverse(name, args=args)


@register.simple_tag(takes_context=True)
def here(context: Context, name: str, *args: object) -> str:
    """`url`, within the current campaign."""
    return path_of(name, context["campaign"].pk, *args)


@register.simple_tag(takes_context=True)
def tab_link(context: Context, label: str, name: str, *args: object) -> SafeString:
    """A link among the pages of one thing, which knows when it is the current one."""
    url = here(context, name, *args)
    current = flatatt({"aria-current": "page"}) if url == context["request"].path else ""
    return format_html('<a href="{}"{}>{}</a>', url, current, label)


@register.simple_block_tag(takes_context=True)
def action(context: Context, content: str, name: str, *args: object, **attributes: Any) -> str:
    """A form that posts to an action. Underscores in attributes become hyphens: `hx_confirm`."""
    url = here(context, name, *args)
    attributes = {key.replace("_", "-"): value for key, value in attributes.items()}
    return format_html(
        '<form method="post" action="{0}" hx-post="{0}"{1}>'
        '<input type="hidden" name="csrfmiddlewaretoken" value="{2}">'
        '<input type="hidden" name="key" value="{3}">{4}</form>',
        url,
        flatatt(attributes) if attributes else "",
        str(context["csrf_token"]),  # It is lazy, and slow to escape as it is.
        context["action_key"],
        content,
    )


@register.simple_tag
def cached_include(template_name: str, /, **values: Hashable) -> SafeString:
    """`include … only`, kept by its values. They must be frozen, so never a model."""
    return _rendered(template_name, **values)


@register.simple_tag
def cached_include_rows(
    template_name: str, rows: Iterable[Hashable], /, **values: Hashable
) -> SafeString:
    """`cached_include` for each row, which it knows as `each`."""
    return SafeString("".join(_rendered(template_name, each=row, **values) for row in rows))


@lru_cache(maxsize=4096, typed=True)
def _rendered(template_name: str, /, **values: Hashable) -> SafeString:
    return render_to_string(template_name, values)


@register.simple_tag
def styles(*names: str) -> SafeString:
    """Links to files of `static/css/`. Where two rules tie, the later file wins."""
    links = ((static(f"css/{name}.css"),) for name in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', links)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.filter
def newest_event(seat: Seat) -> UUID | None:
    return next(iter(_newest_event(seat.pk, seat.campaign_id, seat.role)), None)


@built_once
def _newest_event(pk: UUID, campaign: UUID, role: str) -> QuerySet[Event, UUID]:
    seen = Event.objects.seen_by(Seat(pk=pk, campaign_id=campaign, role=role))
    return seen.values_list("pk", flat=True)[:1]


@register.simple_tag
def recent_entries(seat: Seat) -> list[folding.Entry]:
    return folding.entries(seat, RECENT_ENTRIES)


@register.simple_tag(takes_context=True)
def banners(context: Context) -> SafeString:
    found = kinds.sections(kinds.BANNERS, context["seat"])
    assert context.template
    with context.push(found):
        drawn = [
            context.template.engine.get_template(each).render(context) for each in found["sections"]
        ]
    return SafeString("".join(drawn))


@register.simple_tag(takes_context=True)
def rolls_for_banners(context: Context) -> list[tuple[CallProgress, Subject]]:
    """The called rolls that are owed, but not those for which the page has its own buttons."""
    on_page = context.get("rolls_on_page") or ()
    return [each for each in context.get("owed_rolls") or () if each[0].call not in on_page]


@register.simple_tag
def count_waiting(seat: Seat) -> int:
    return count_waiting_on(seat)


@register.simple_tag
def players_at(seat: Seat) -> list[Seat]:
    return players_of(seat.campaign_id)


@register.filter
def is_known_to(subject: Subject | None, seat: Seat) -> bool:
    return subject is not None and subject.is_known_to(seat)


@register.filter
def is_run_by(subject: Subject, seat: Seat) -> bool:
    return subject.is_run_by(seat)


@register.filter
def sealed(problem: Problem, subject_id: object) -> str:
    return waivers.seal(subject_id, problem)


@register.filter
def count_to(stop: int) -> range:
    return range(stop)


@register.filter
def get(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key)
