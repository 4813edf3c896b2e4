"""A page follows its character or house, which is changed by apps that cannot call this one."""

from typing import Any

from django.db.models import Q

from campaigns import ledger
from campaigns.models import Seat, State, Subject
from journal.models import Page, PageReader
from journal.pages.audiences import announce

ON_ITS_PAGE = ("description", "portrait_id", "arms_picture_id", "arms")  # Besides its name.


def hide_page(subject: Subject, by: Seat) -> None:
    """Hidden is hidden from every player, also from those who had the page before the others."""
    for each in PageReader.objects.filter(page__subject=subject.pk):
        ledger.delete(each, by=by)
    hide_other_pages(Q(same_as__subject=subject.pk), by)


def hide_other_pages(which: Q, by: Seat) -> None:
    """The written pages that stayed beside a person's own, when that person is hidden."""
    for page in Page.objects.filter(which, is_deleted=False):
        if page.is_public:
            ledger.put(page, "is_public", False, by=by)
        for each in page.readers.all():
            ledger.delete(each, by=by)


def note_shown(instance: Subject, **signal: Any) -> None:
    """So that most saves, such as a roll's, need not ask who reads the page."""
    vars(instance)["shown_when_read"] = _shown(instance)


def after_subject_saved(instance: Subject, created: bool, **signal: Any) -> None:
    """The stream tells players nothing of a hidden subject, though some may read its page."""
    has_changed = vars(instance).get("shown_when_read") != _shown(instance)
    note_shown(instance)
    if has_changed and not (created or instance.is_known):
        for page in Page.objects.filter(subject=instance.pk):
            announce(page)


def after_page_saved(instance: Page, created: bool, **signal: Any) -> None:
    """An undo saves it too, and its event may be one that the page's readers do not see."""
    if not created:
        announce(instance)


def _shown(subject: Subject) -> tuple[object, ...]:
    """Reads no deferred column."""
    held = vars(subject)
    return held.get("state") == State.ABANDONED, held.get("name"), *map(held.get, ON_ITS_PAGE)
