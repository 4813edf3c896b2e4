"""New pages and secrets. Writing is no part of play, so none of this is logged."""

from typing import Any

from campaigns.actions import lock, one_action
from campaigns.models import Seat, Subject
from journal.models import Page, Part
from journal.pages import limits
from journal.pages.audiences import announce
from journal.text.saving import save_text


@one_action()
def create_page(kind: str, title: str, text: str = "", *, by: Seat) -> Page:
    """Only its author and the Narrator see it, until it is revealed."""
    lock(by)
    author = None if by.is_narrator else by
    limits.check_room_for_a_page(author, by)
    page = Page.objects.create(campaign=by.campaign, kind=kind, title=title, author=author)
    part = _public_text(page)
    if text:
        save_text(part, text, 0, by=by)
    announce(page)
    return page


@one_action()
def add_secret(page: Page, text: str, *, by: Seat) -> Part:
    """The Narrator's secret, which starts hidden, or a player's private note."""
    lock(by)
    author = None if by.is_narrator else by
    limits.check_room_for_a_secret(page, author)
    secret = Part.objects.create(page=page, is_secret=True, is_public=False, author=author)
    save_text(secret, text, 0, by=by)
    announce(page, secret)
    return secret


def give_a_page(instance: Subject, created: bool, **signal: Any) -> None:
    """Characters and houses are made on the floors below, which cannot call up here."""
    if created:
        kind = Page.Kind.HOUSE if instance.is_shared else Page.Kind.PERSON
        blank_page(campaign_id=instance.campaign_id, kind=kind, subject=instance)


def blank_page(**columns: Any) -> Page:
    page = Page.objects.create(**columns)
    _public_text(page)
    return page


def _public_text(page: Page) -> Part:
    return Part.objects.create(page=page, is_secret=False, is_public=True)
