"""Every file of the journal's folder in turn, beginning with its index."""

from collections.abc import Iterator
from datetime import tzinfo

from campaigns.models import Seat
from campaigns.text import by_name
from files.journal.folder import INDEX, File, Folder
from files.journal.markdown import bullets, document, section
from files.journal.pages import page_files
from files.journal.prepared import prepared_files
from journal.models import Page
from journal.pages.audiences import readers_of
from journal.pages.listing import HEADINGS
from journal.sessions.reading import sessions_of


def journal_files(seat: Seat, zone: tzinfo) -> Iterator[File]:
    """No query is left open between two files, so the caller can give its connection back."""
    seen = Page.objects.listed_for(seat).select_related("subject", "author").defer("subject__entry")
    oldest_first = list(seen.prefetch_related("readers").order_by("created_at", "pk"))
    folder, index, pages = Folder(), [], list[Page]()
    for kind, heading in {Page.Kind.RECAP: "Recaps", **HEADINGS}.items():
        these = [each for each in oldest_first if each.kind == kind]
        these = these if kind == Page.Kind.RECAP else by_name(these)
        for each in these:
            folder.add(each.pk, heading, each.name)
        lines = (
            folder.named_link(INDEX, each.pk, each) + " (hidden)" * (not readers_of(each))
            for each in these
        )
        index.append(section(heading, bullets(lines)))
        pages += these
    dates = {
        each.recap_id: f"{each.first_mark.at.astimezone(zone):%Y-%m-%d}"
        for each in sessions_of(seat.campaign_id)
    }
    prepared, more = prepared_files(seat, folder)
    if any(index + more):
        yield INDEX, document(seat.campaign.name, *index, *more)
    yield from prepared
    yield from page_files(pages, seat, folder, dates)
