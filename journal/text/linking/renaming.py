"""When the name that a link shows to readers who cannot follow it goes with its page's rename."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from uuid import UUID

from campaigns.models import Seat
from journal.models import Link, Page, Part, PartRead
from journal.pages.audiences import readers_of, told_of
from journal.text.linking.choosing import seen_among
from journal.text.linking.links import every_player
from journal.text.linking.syntax import key_of, typable

Reader = UUID | None  # A seat, or every player.


def rename_links(page: Page) -> None:
    """A link takes the new name, unless one of its readers cannot see the page.

    Otherwise the old name would come back when the page is hidden, or when the text is revealed.
    """
    links = list(Link.objects.filter(is_current=True, has_words=False, pages__contains=[page.pk]))
    wanted, readers = {pk for each in links for pk in each.pages}, _readers_by_part(links)
    living = Page.objects.filter(pk__in=wanted, is_deleted=False).values_list("pk", flat=True)

    @cache
    def seen_by(reader: Reader) -> set[UUID]:
        seat = Seat.objects.get(pk=reader) if reader else every_player(page.campaign_id)
        return seen_among(wanted, seat)

    for link in links:
        seats = readers[link.part_id] | ({link.writer_id} - {None})
        if link.is_read_aloud:
            seats.add(None)
        for_all = set(living).intersection(*map(seen_by, seats))
        if next((pk for pk in link.pages if pk in for_all), None) == page.pk:
            link.name, link.key = typable(page.name), key_of(page.name)
            # Later pages, and the writer's guesses, were there only for the old name.
            earlier = link.pages[: link.pages.index(page.pk)]
            link.pages = [*(pk for pk in earlier if pk not in link.unseen), page.pk]
            link.unseen = []
    Link.objects.bulk_update(links, ["name", "key", "pages", "unseen"], batch_size=200)


def _readers_by_part(links: Sequence[Link]) -> defaultdict[UUID | None, set[Reader]]:
    """Those who can read it, and those who have read it."""
    found: defaultdict[UUID | None, set[Reader]] = defaultdict(set)
    ids = {each.part_id for each in links if each.part_id}
    parts = Part.objects.filter(pk__in=ids).defer("text")
    parts = parts.select_related("author", "page__author", "page__subject")
    for part in parts.prefetch_related("readers__seat", "page__readers__seat"):
        readers = readers_of(part.page) & told_of(part)
        found[part.pk].update([None] if readers.is_everyone else readers.seats)
    for pk, seat in PartRead.objects.filter(part__in=ids).values_list("part", "seat"):
        found[pk].add(seat)
    return found
