"""Where links lead for one reader, and what leads to a page."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Role, Seat
from journal.models import Link, Page, Part
from journal.text.linking.choosing import Named, named, new_links
from journal.text.linking.syntax import LONGEST_NAME, Written, link_source, links_in, replace_links


def every_player(campaign: UUID) -> Seat:
    """A seat that is never saved. It may read only what all players may."""
    return Seat(campaign_id=campaign, role=Role.PLAYER)


class Links:
    """The links of some texts, as one seat reads them.

    It knows the name of no page that the seat may not see, so it cannot betray one.
    """

    def __init__(self, texts: Iterable[str], seat: Seat, writer: Seat | None = None) -> None:
        """`writer` is typing the links that are not saved yet, if that is not the seat."""
        self.seat, self.texts = seat, list(texts)
        written = {each for text in self.texts for each in links_in(text)}
        ids = {each.id for each in written if each.id}
        stored = Link.objects.filter(campaign=seat.campaign_id).in_bulk(ids)
        self.rows = {each: stored[each.id] for each in written if each.id}
        self.rows |= new_links(written - self.rows.keys(), writer or seat)
        wanted = {pk for each in self.rows.values() for pk in each.pages}
        self.seen = {e.pk: e for e in named(Page.objects.seen_by(seat).filter(pk__in=wanted))}

    @cached_property
    def for_players(self) -> "Links":
        return Links(self.texts, every_player(self.seat.campaign_id), writer=self.seat)

    def page(self, link: Written) -> Named | None:
        return next((self.seen[pk] for pk in self.rows[link].pages if pk in self.seen), None)

    def is_own(self, link: Written) -> bool:
        """Whether the seat may know the name that was typed."""
        return self.seat.is_narrator or self.rows[link].writer_id == self.seat.pk

    def name(self, link: Written) -> str:
        """For a reader who cannot follow it."""
        row = self.rows[link]
        return link.name if link.key == row.key else row.name

    def words(self, link: Written) -> str:
        page = self.page(link)
        if link.words or not page:
            return link.words or self.name(link)
        return link.name if link.key == page.key else page.name

    def former_name(self, link: Written) -> str:
        """For the Narrator: what players still read, if its page was renamed out of their sight."""
        page = self.page(link)
        if link.words or not (page and self.seat.is_narrator) or self.rows[link].key in page.keys:
            return ""
        return "" if self.for_players.page(link) == page else self.name(link)

    def source(self, link: Written) -> str:
        """What the editor and the history show for it."""
        if former := self.former_name(link):
            return link_source(self.words(link), former)
        if page := self.page(link):
            return link.source if link.key in page.keys else link_source(page.name, link.words)
        if link.words and not self.is_own(link):
            # The name may be the secret: `[[The Traitor|a hooded man]]`.
            return link_source(link.words[:LONGEST_NAME])
        return link.source if link.name == self.name(link) else link_source(self.name(link))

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
