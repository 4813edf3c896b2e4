"""Keeping each link's list of pages, as links are written and as pages take and lose names.

Characters and houses are renamed by apps that cannot call this one, so it listens to their saves.
"""

from collections.abc import Collection
from functools import cache
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Role, Seat, Subject
from journal.models import Link, Page, Part, PreparedScene
from journal.text.linking.choosing import Named, is_named_by, named, new_links, seen_among
from journal.text.linking.renaming import rename_links
from journal.text.linking.syntax import Written, key_of, keys_of


def add_links(
    holder: Part | PreparedScene,
    links: Collection[Written],
    by: Seat,
    *,
    is_read_aloud: bool = False,
) -> None:
    """Those that are stored already are left as they are."""
    by_id = {each.id: each for each in links if each.id}
    for pk in holder.links.filter(pk__in=by_id).values_list("pk", flat=True):
        del by_id[pk]
    rows = new_links(by_id.values(), by).values()
    for row in rows:
        row.is_read_aloud = is_read_aloud
        setattr(row, "part" if isinstance(holder, Part) else "prepared", holder)
    Link.objects.bulk_create(rows)


def note_name(instance: Subject, **signal: Any) -> None:
    """So that a builder's tap, which saves the whole row, need not ask whether it is a rename."""
    vars(instance)["name_when_read"] = vars(instance).get("name")


def before_subject_saved(
    instance: Subject, update_fields: Collection[str] | None, **signal: Any
) -> None:
    if update_fields is None:
        may_differ = vars(instance).get("name_when_read") != instance.name
    else:
        may_differ = "name" in update_fields
    if may_differ:
        note_name(instance)
        vars(instance)["named_before"] = named(Page.objects.filter(subject=instance.pk))


def before_page_saved(instance: Page, update_fields: Collection[str] | None, **signal: Any) -> None:
    naming = {"title", "kind", "subject", "subject_id"}
    if not instance._state.adding and naming & set(update_fields or naming):
        vars(instance)["named_before"] = named(Page.objects.filter(pk=instance.pk))


def after_saved(instance: Page | Subject, created: bool, **signal: Any) -> None:
    if created and isinstance(instance, Page):
        _join(instance, keys_of(instance.name, instance.kind))
    for before in vars(instance).pop("named_before", ()):
        _rename(before, Page.objects.select_related("subject").get(pk=before.pk))


def _rename(before: Named, page: Page) -> None:
    keys = keys_of(page.name, page.kind)
    _join(page, keys - before.keys)
    # A player who guessed a hidden page's name must not learn, once it is revealed, that it had it.
    guesses = list(_links(page).filter(key__in=before.keys - keys, unseen__contains=[page.pk]))
    for link in guesses:
        link.unseen.remove(page.pk)
        if link.writer and not seen_among([page.pk], link.writer):
            link.pages.remove(page.pk)
    Link.objects.bulk_update(guesses, ["pages", "unseen"], batch_size=200)
    if key_of(page.name) != before.key:
        rename_links(page)


def _join(page: Page, keys: Collection[str]) -> None:
    """It joins the links that have one of these names."""
    links = list(_links(page).filter(key__in=keys).exclude(pages__contains=[page.pk]))
    wanted = {page.pk, *(pk for each in links for pk in each.pages)}
    narrator = Seat(campaign_id=page.campaign_id, role=Role.NARRATOR)
    seen_by = cache(lambda writer: seen_among(wanted, writer or narrator))
    for link in links:
        seen = seen_by(link.writer)
        if link.has_words and not (is_named_by(page, link.writer) and seen.isdisjoint(link.pages)):
            continue
        link.pages.append(page.pk)
        if link.writer and page.pk not in seen:
            link.unseen.append(page.pk)
    Link.objects.bulk_update(links, ["pages", "unseen"], batch_size=200)


def _links(page: Page) -> QuerySet[Link]:
    return Link.objects.filter(campaign=page.campaign_id).select_related("writer")
