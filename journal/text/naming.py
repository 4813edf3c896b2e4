"""Keeping each link's list of pages, as links are written and as pages take and lose names.

Characters and houses are renamed by apps that cannot call this one, so it listens to their saves.
"""

from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from campaigns.models import Seat, Subject
from journal.models import Link, Page, Part
from journal.text.links import Named, by_key, named
from journal.text.syntax import Written, keys_of


def add_links(part: Part, links: Collection[Written], by: Seat) -> None:
    if not links:
        return
    having = by_key(named(Page.objects.filter(campaign=by.campaign_id)))
    pages = {each.key: [page.pk for page in having.get(each.key, ())] for each in links}
    seen = _seen(by, (pk for each in pages.values() for pk in each))
    Link.objects.bulk_create(
        Link(
            pk=each.id,
            campaign_id=by.campaign_id,
            part=part,
            key=each.key,
            writer=None if by.is_narrator else by,
            pages=pages[each.key],
            unseen=[pk for pk in pages[each.key] if pk not in seen and not by.is_narrator],
        )
        for each in {each.id: each for each in links}.values()
    )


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
        for page in named(Page.objects.filter(subject=instance.pk)):
            _rename(instance.campaign_id, page, keys_of(instance.name, page.kind))


def before_page_saved(instance: Page, update_fields: Collection[str] | None, **signal: Any) -> None:
    naming = {"title", "kind", "subject", "subject_id"}
    if instance._state.adding or not naming & set(update_fields or naming):
        return
    for page in named(Page.objects.filter(pk=instance.pk)):
        _rename(instance.campaign_id, page, keys_of(instance.name, instance.kind))


def after_page_saved(instance: Page, created: bool, **signal: Any) -> None:
    if created:
        keys = keys_of(instance.name, instance.kind)
        _add_page(Link.objects.filter(campaign=instance.campaign_id, key__in=keys), instance.pk)


def _rename(campaign: UUID, page: Named, keys: set[str]) -> None:
    links = Link.objects.filter(campaign=campaign).select_related("writer")
    _add_page(links.filter(key__in=keys - page.keys), page.pk)
    # A player who guessed a hidden page's name must not learn, once it is revealed, that it had it.
    guesses = list(links.filter(key__in=page.keys - keys, unseen__contains=[page.pk]))
    blind = _blind_to(page.pk, guesses)
    for link in guesses:
        link.unseen.remove(page.pk)
        if link.writer_id in blind:
            link.pages.remove(page.pk)
    Link.objects.bulk_update(guesses, ["pages", "unseen"], batch_size=200)


def _add_page(links: Iterable[Link], page: UUID) -> None:
    links = [each for each in links if page not in each.pages]
    blind = _blind_to(page, links)
    for link in links:
        link.pages.append(page)
        if link.writer_id in blind:
            link.unseen.append(page)
    Link.objects.bulk_update(links, ["pages", "unseen"], batch_size=200)


def _blind_to(page: UUID, links: Iterable[Link]) -> set[UUID]:
    """Those of the links' writers who may not see the page."""
    writers = Seat.objects.filter(pk__in={each.writer_id for each in links if each.writer_id})
    return {each.pk for each in writers if not _seen(each, [page])}


def _seen(seat: Seat, pages: Iterable[UUID]) -> set[UUID]:
    return set(Page.objects.seen_by(seat).filter(pk__in=set(pages)).values_list("pk", flat=True))
