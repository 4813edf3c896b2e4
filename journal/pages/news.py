"""What someone has not read yet."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery

from campaigns import topics
from campaigns.models import Event, Seat
from journal.models import Page, PageReader, Part, PartRead
from journal.pages.events import NotePassed, PageRevealed
from journal.pages.faces import with_faces

MOST_SHOWN = 4
RECENT_REVEALS = 50
NEW, NEW_SECRET, NEW_NOTE, CHANGED = LABELS = ("New", "New secret", "New note", "Changed")


def unread(seat: Seat) -> QuerySet[Part]:
    """Each has `read`: the version last read, if any. The Narrator hears only of players' work."""
    read = PartRead.objects.filter(part=OuterRef("pk"), seat=seat).values("version")
    parts = Part.objects.seen_by(seat).exclude(page__kind=Page.Kind.RECAP)
    parts = parts.annotate(read=Subquery(read))
    parts = parts.filter(Q(read=None) | Q(read__lt=F("version"))).exclude(author=seat)
    if not seat.is_narrator:
        return parts
    players_page = Q(page__author__isnull=False) | Q(page__subject__player__isnull=False)
    return parts.filter(Q(author__isnull=False) | Q(players_page, is_secret=False))


def labels(seat: Seat) -> dict[UUID, str]:
    """By page: the latest reveals first, then the newest text."""
    kinds = (PageRevealed.kind, NotePassed.kind)
    reveals = Event.objects.seen_by(seat).filter(topic=topics.JOURNAL.key, kind__in=kinds)
    recent = [
        UUID(each) for each in reveals.values_list("details__page", flat=True)[:RECENT_REVEALS]
    ]
    # Every character has a page, which is no news while it is empty.
    is_told = Exists(PageReader.objects.filter(page=OuterRef("page"), seat=seat))
    parts = unread(seat).filter(is_told | ~Q(text="") | Q(page__subject=None) | Q(page__in=recent))
    found: dict[UUID, str] = {}
    rows = parts.order_by("-created_at").values_list("page", "is_secret", "author", "read")  # type: ignore[misc]
    for page, is_secret, author, read in rows:
        new = NEW_NOTE if author else NEW_SECRET if is_secret else NEW
        label = new if read is None else CHANGED
        found[page] = min(label, found.get(page, label), key=LABELS.index)
    return {each: found[each] for each in (*recent, *found) if each in found}


def news_for(seat: Seat) -> list[tuple[Page, str]]:
    found = labels(seat)
    first = list(found)[:MOST_SHOWN]
    pages = {each.pk: each for each in with_faces(Page.objects.filter(pk__in=first))}
    return [(pages[each], found[each]) for each in first]


def mark_read(versions: Iterable[tuple[UUID, int]], seat: Seat) -> None:
    PartRead.objects.bulk_create(
        [PartRead(part_id=part, seat=seat, version=version) for part, version in versions],
        update_conflicts=True,
        unique_fields=["part", "seat"],
        update_fields=["version"],
    )
