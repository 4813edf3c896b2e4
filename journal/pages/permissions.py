"""Who may change a page or a part. `seen_by` on each model says who may read it."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Seat, State, Subject
from characters.models import Character
from families.kin import Kin
from journal.models import Page, Part


def may_edit(page: Page, seat: Seat) -> bool:
    """Its public text and its picture. What a player shares, every player may edit."""
    if seat.is_narrator or page.author_id == seat.pk or (page.author_id and page.is_public):
        return True
    if page.follows_person:
        return page.person_id in Kin.of(seat).kept_by(seat)
    subject = page.subject
    return bool(subject and (subject.is_run_by(seat) or _is_the_groups_house(subject)))


def may_manage(page: Page, seat: Seat) -> bool:
    """Rename, share or delete it. The page of a sheet or of a relative follows them instead."""
    is_free = not (page.subject_id or page.follows_person)
    return is_free and (seat.is_narrator or page.author_id == seat.pk)


def may_edit_part(part: Part, seat: Seat) -> bool:
    if not part.is_secret:
        return may_edit(part.page, seat)
    return part.author_id == seat.pk if part.author_id else seat.is_narrator


def seen_page(seat: Seat, pk: UUID) -> Page:
    pages = Page.objects.seen_by(seat).select_related("subject").defer("subject__entry")
    return get_object_or_404(pages, pk=pk)


def seen_part(seat: Seat, pk: UUID) -> Part:
    parts = Part.objects.seen_by(seat).select_related("page__subject")
    return get_object_or_404(parts.defer("page__subject__entry"), pk=pk)


def editable_page(seat: Seat, pk: UUID) -> Page:
    page = seen_page(seat, pk)
    if not may_edit(page, seat):
        raise PermissionDenied("You cannot edit this page. You can add a private note to it.")
    return page


def managed_page(seat: Seat, pk: UUID) -> Page:
    page = not_a_recap(seen_page(seat, pk))
    if not (seat.is_narrator or may_manage(page, seat)):
        raise PermissionDenied("Only the page’s author and the Narrator can do that.")
    return page


def editable_part(seat: Seat, pk: UUID) -> Part:
    part = seen_part(seat, pk)
    if not may_edit_part(part, seat):
        raise PermissionDenied("You cannot edit this text.")
    return part


def not_a_recap(page: Page) -> Page:
    """A recap comes and goes with its game session."""
    if page.kind == Page.Kind.RECAP:
        raise Http404
    return page


def _is_the_groups_house(subject: Subject) -> bool:
    if not (subject.is_shared and subject.is_open):
        return False
    party = Character.objects.filter(house=subject.pk, player__isnull=False)
    return party.filter(state=State.APPROVED).exists()
