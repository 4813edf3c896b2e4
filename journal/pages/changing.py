"""Renaming, deleting and restoring a page, deleting a secret, and a page's own picture."""

from collections.abc import Mapping

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, players_of
from campaigns.pictures import storage
from campaigns.problems import Refusal
from journal.models import Page, Part
from journal.pages import limits
from journal.pages.audiences import Readers, readers_of, told_of
from journal.pages.events import PageChanged, record_for


@one_action()
def describe(page: Page, title: str, kind: str, *, by: Seat) -> None:
    _afresh_without_a_sheet(page, by)
    page.title, page.kind = title, kind
    page.save(update_fields=["title", "kind"])


@one_action()
def delete(page: Page, *, by: Seat) -> None:
    """It keeps its text and its readers, so that it can be restored."""
    _afresh_without_a_sheet(page, by)
    ledger.put(page, "is_deleted", True, by=by)
    _record(readers_of(page), PageChanged(page=page.pk), f"The page {page} is deleted", by)


@one_action()
def restore(page: Page, *, by: Seat) -> None:
    """The page of an abandoned draft or of an undone NPC comes back as a page with no sheet."""
    lock(by)
    page.refresh_from_db()
    if (left := page.subject) and left.state == State.ABANDONED:
        page.title, page.subject = left.name, None
        page.author = left.player if left.player and not left.player.is_narrator else None
    limits.check_room_for_a_page(page.author, by)
    page.is_deleted = False
    ledger.save(page, by=by)
    _record(readers_of(page), PageChanged(page=page.pk), f"The page {page} is restored", by)


@one_action()
def delete_secret(secret: Part, *, by: Seat) -> None:
    """Or a private note."""
    lock(by)
    if not secret.is_secret:
        raise Refusal("That is the page’s own text. Edit the text, or delete the page.")
    page = secret.page
    ledger.put(secret, "is_deleted", True, by=by)
    what = "A private note on" if secret.author_id else "A secret about"
    payload = PageChanged(page=page.pk, secret=secret.pk)
    _record(readers_of(page) & told_of(secret), payload, f"{what} {page} is deleted", by)


@one_action()
def set_picture(page: Page, files: Mapping[str, bytes] | None, *, by: Seat) -> None:
    """None removes it. The former picture is kept, for an undo."""
    lock(by)
    page.refresh_from_db()
    if page.subject:
        raise Refusal(f"This page shows the picture from the sheet of {page}. Change it there.")
    if page.follows_person:
        raise Refusal(f"This page shows the portrait of {page}. Change it on the family tree.")
    if not (files or page.picture_id):
        raise Refusal("This page has no picture.")
    page.picture = storage.store(files, by) if files else None
    ledger.save(page, "picture_id", by=by)
    said = f"The page {page} " + ("has a new picture" if files else "no longer has a picture")
    _record(readers_of(page), PageChanged(page=page.pk), said, by)


def _afresh_without_a_sheet(page: Page, by: Seat) -> None:
    lock(by)
    page.refresh_from_db()
    if page.subject:
        raise Refusal(f"This page belongs to {page}. Rename or archive {page} on the sheet.")
    if page.follows_person:
        raise Refusal(f"This page belongs to {page}. Rename or remove {page} on the family tree.")


def _record(readers: Readers, payload: PageChanged, text: str, by: Seat) -> None:
    players = [each for each in players_of(by.campaign_id) if each in readers]
    record_for(None if readers.is_everyone else players, payload, text, by)
