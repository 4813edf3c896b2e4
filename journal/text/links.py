"""Where links lead for one reader, and what leads to a page."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from campaigns.models import Role, Seat
from journal.models import Link, Page, Part
from journal.text.syntax import (
    LONGEST_NAME,
    Written,
    key_of,
    keys_of,
    link_source,
    links_in,
    replace_links,
)


@dataclass(frozen=True)
class Named:
    """A page, with only what a link needs."""

    pk: UUID
    name: str
    kind: str

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def keys(self) -> set[str]:
        return keys_of(self.name, self.kind)


def named(pages: QuerySet[Page]) -> list[Named]:
    """Oldest first, which is how a link chooses between two of one name."""
    pages = pages.order_by("is_deleted", "created_at", "pk")
    rows = pages.values_list("pk", Coalesce("subject__name", "title"), "kind")
    return [Named(*row) for row in rows]


def by_key(pages: Iterable[Named]) -> dict[str, list[Named]]:
    found = defaultdict(list)
    for page in pages:
        for key in page.keys:
            found[key].append(page)
    return dict(found)


def every_player(campaign: UUID) -> Seat:
    """A seat that is never saved. It may read only what all players may."""
    return Seat(campaign_id=campaign, role=Role.PLAYER)


class Links:
    """The links of some texts, as one seat reads them.

    Nothing here reads a page that the seat may not see, so nothing here can betray one.
    """

    def __init__(self, texts: Iterable[str], seat: Seat) -> None:
        self.seat = seat
        written = [each for text in texts for each in links_in(text)]
        ids = {each.id for each in written if each.id}
        self.stored = Link.objects.filter(campaign=seat.campaign_id).in_bulk(ids)
        pages = Page.objects.seen_by(seat)
        if all(each.id for each in written):
            pages = pages.filter(pk__in={pk for each in self.stored.values() for pk in each.pages})
        self.seen = {each.pk: each for each in named(pages)}
        self.by_key = by_key(self.seen.values())

    def page(self, link: Written) -> Named | None:
        if not link.id:  # It is not saved yet, or its text is no part of a page.
            return next(iter(self.by_key.get(link.key, ())), None)
        return next((self.seen[pk] for pk in self.stored[link.id].pages if pk in self.seen), None)

    def is_own(self, link: Written) -> bool:
        """Whether the seat may know the name that was typed."""
        wrote_it = link.id is not None and self.stored[link.id].writer_id == self.seat.pk
        return self.seat.is_narrator or wrote_it

    def words(self, link: Written) -> str:
        page = self.page(link)
        if link.words or not page:
            return link.words or link.name
        return link.name if link.key == page.key else page.name

    def source(self, link: Written) -> str:
        """What the editor and the history show for it."""
        if page := self.page(link):
            return link.source if link.key in page.keys else link_source(page.name, link.words)
        # The name behind shown words may be the secret: `[[The Traitor|a hooded man]]`.
        return link_source(link.words[:LONGEST_NAME]) if self.is_masked(link) else link.source

    def is_masked(self, link: Written) -> bool:
        return bool(link.words) and not self.page(link) and not self.is_own(link)

    def editable(self, text: str) -> str:
        return replace_links(text, self.source)


def backlinks(page: Page, seat: Seat) -> QuerySet[Page]:
    """The other pages on which this seat can follow a link to the page."""
    links = Link.objects.filter(
        is_current=True, pages__contains=[page.pk], part__in=Part.objects.seen_by(seat)
    )
    rows: Sequence[tuple[UUID, list[UUID]]] = list(links.values_list("part__page", "pages"))
    pages = Page.objects.seen_by(seat)
    rivals = pages.filter(pk__in={pk for _, targets in rows for pk in targets})
    seen = set(rivals.values_list("pk", flat=True))
    sources = {
        source
        for source, targets in rows
        if next((pk for pk in targets if pk in seen), None) == page.pk
    }
    found = pages.filter(pk__in=sources - {page.pk}).select_related("subject")
    return found.order_by("created_at")
