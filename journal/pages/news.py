"""What someone has not read yet."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils.crypto import salted_hmac

from campaigns.events import Revealed
from campaigns.models import Event, Seat
from journal.models import Page, PageReader, Part, PartRead
from journal.pages.events import NotePassed, PageRevealed

MOST_SHOWN = 4
RECENT_REVEALS = 50
NEW, NEW_SECRET, NEW_NOTE, CHANGED = LABELS = ("New", "New secret", "New note", "Changed")


def unread(seat: Seat) -> QuerySet[Part]:
    """Each has `read`: the version last read, if any. The Narrator hears only of players' work."""
    read = PartRead.objects.filter(part=OuterRef("pk"), seat=seat).values("version")
    parts = Part.objects.seen_by(seat).exclude(page__kind=Page.Kind.RECAP)
    parts = parts.defer("text").annotate(read=Subquery(read))
    parts = parts.filter(Q(read=None) | Q(read__lt=F("version"))).exclude(author=seat)
    if not seat.is_narrator:
        return parts
    players_page = Q(page__author__isnull=False) | Q(page__subject__player__isnull=False)
    return parts.filter(Q(author__isnull=False) | Q(players_page, is_secret=False))


def labels(seat: Seat) -> dict[UUID, str]:
    """By page: the latest reveals first, then the newest text."""
    recent = _lately_revealed(seat)
    # Every character and relative has a page, which is no news while it is empty.
    is_told = Exists(PageReader.objects.filter(page=OuterRef("page"), seat=seat))
    is_made_by_hand = Q(page__subject=None, page__person=None)
    parts = unread(seat).filter(is_told | ~Q(text="") | is_made_by_hand | Q(page__in=recent))
    found: dict[UUID, str] = {}
    rows = parts.order_by("-created_at").values_list("page", "is_secret", "author", "read")  # type: ignore[misc]
    for page, is_secret, author, read in rows:
        label = _label(is_secret, author, read)
        found[page] = min(label, found.get(page, label), key=LABELS.index)
    return {each: found[each] for each in (*recent, *found) if each in found}


def label_of(part: Part) -> str:
    """For one of `unread`."""
    return _label(part.is_secret, part.author_id, part.read)  # type: ignore[attr-defined]


def receipt(parts: Iterable[Part], seat: Seat) -> str:
    """Names the versions on screen, without showing their numbers, which count hidden edits."""
    versions = sorted(f"{each.pk}:{each.version}" for each in parts)
    return salted_hmac("journal-read", f"{seat.pk} {versions}").hexdigest() if versions else ""


def mark_read(parts: Iterable[Part], seat: Seat) -> None:
    PartRead.objects.bulk_create(
        [PartRead(part=each, seat=seat, version=each.version) for each in parts],
        update_conflicts=True,
        unique_fields=["part", "seat"],
        update_fields=["version"],
    )


def _lately_revealed(seat: Seat) -> list[UUID]:
    kinds = (PageRevealed, NotePassed, Revealed)
    reveals = Event.objects.seen_by(seat).filter(
        topic__in={each.topic.key for each in kinds}, kind__in=[each.kind for each in kinds]
    )
    rows = reveals.values_list("details__page", "subject__page")[:RECENT_REVEALS]
    return [UUID(page) if page else of_subject for page, of_subject in rows]


def _label(is_secret: bool, author: UUID | None, read: int | None) -> str:
    if read is not None:
        return CHANGED
    return NEW_NOTE if author else NEW_SECRET if is_secret else NEW
