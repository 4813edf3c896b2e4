"""Pages and secrets for the journal's tests."""

from campaigns.undo.plans import UndoPlan
from campaigns.undo.services import undo
from journal.models import Page
from journal.pages import creating, revealing
from journal.text.saving import save_text

EVERYONE = "everyone"


def seats_of(people):
    return None if people == EVERYONE else [each.seat for each in people]


def write(table, name="The Mill", text="A wheel.", *, kind="place", to=(), by=None):
    page = creating.create_page(kind, name, text, by=(by or table.nora).seat)
    if to:
        revealing.reveal(page, seats_of(to), by=(by or table.nora).seat)
    return page


def secret(table, page, text="The miller is a spy.", *, to=()):
    part = creating.add_secret(page, text, by=table.nora.seat)
    if to:
        revealing.reveal_secret(part, seats_of(to), by=table.nora.seat)
    return part


def page_of(subject, text="", by=None):
    page = Page.objects.get(subject=subject.pk)
    if text:
        save_text(text_of(page), text, 0, by=by.seat)
    return page


def text_of(page):
    return page.parts.get(is_secret=False)


def undo_all_of(table, event):
    """With whatever depends on it."""
    undo(event, seen=[UndoPlan.of(event).version], by=table.nora.seat)
