"""A note from the Narrator to one player: a page that only that player can read."""

import re

from django.utils.text import Truncator

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat
from journal.models import Page, PageReader
from journal.pages.creating import create_page
from journal.pages.events import NotePassed, record_for

LONGEST_NAME = 40  # Of the player, within the page's name.


@one_action()
def pass_note(player: Seat, text: str, *, by: Seat) -> Page:
    """Undoing it leaves the Narrator a hidden page."""
    page = create_page(Page.Kind.NOTE, _next_title(player), text, by=by)
    ledger.save(PageReader(page=page, seat=player), by=by)
    record_for([player], NotePassed(page=page.pk), "A note is passed", by, to="to")
    return page


def _next_title(player: Seat) -> str:
    """Numbered by what the player can see, so that no gap tells of a note that was taken back."""
    title = f"Note for {Truncator(player.name).chars(LONGEST_NAME)}"
    earlier = Page.objects.seen_by(player).filter(title__startswith=title)
    numbers = [
        int(found[1] or 1)
        for each in earlier.values_list("title", flat=True)
        if (found := re.fullmatch(r"(?: (\d{1,6}))?", each.removeprefix(title)))
    ]
    return f"{title} {max(numbers) + 1}" if numbers else title
