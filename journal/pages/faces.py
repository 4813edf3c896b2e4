"""The portrait, arms or picture beside a page's name."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Prefetch, Q, prefetch_related_objects
from django.urls import reverse

from campaigns.models import Seat, Subject
from campaigns.models.subjects import for_a_list, houses_in_full
from campaigns.pictures.storage import InUse
from journal.models import Page
from journal.models.pages import FOLLOWS_PERSON


def with_faces(pages: Iterable[Page]) -> list[Page]:
    """Reads all that `{% page_face %}` draws, in two queries at most."""
    pages = list(pages)
    prefetch_related_objects(pages, Prefetch("subject", for_a_list(Subject.objects.all())))
    full = {each.pk: each for each in houses_in_full(e.subject for e in pages if e.subject)}
    for each in pages:
        if each.subject_id:
            each.subject = full[each.subject_id]
    return pages


def shows_picture(picture: UUID, seat: Seat) -> bool:
    """A hidden character's portrait is served to those who can read the character's page."""
    has_it = Q(picture=picture) | Q(subject__portrait=picture) | Q(subject__arms_picture=picture)
    return Page.objects.seen_by(seat).filter(has_it).exists()


def pictures_in_use(seat: Seat) -> list[InUse]:
    """For the Narrator's list. A deleted page keeps its picture, so it is listed too."""
    pages = Page.objects.filter(campaign=seat.campaign_id).exclude(picture=None)
    pages = pages.exclude(FOLLOWS_PERSON)  # That is a portrait, and listed as one.
    deleted = reverse("journal-deleted", args=[seat.campaign_id])
    return [
        InUse(each.picture_id, each.name, "On a deleted page", deleted)
        if each.is_deleted
        else InUse(each.picture_id, each.name, "Page picture", each.get_absolute_url())
        for each in pages
        if each.picture_id
    ]
