"""Pages that already have a name. Only those that the writer sees count, so none is betrayed."""

from campaigns.models import Seat
from campaigns.text import fold
from journal.models import Page
from journal.text.linking.choosing import named

MOST_SHOWN = 5


def pages_with_name(name: str, seat: Seat) -> list[Page]:
    pages = Page.objects.seen_by(seat).exclude(kind=Page.Kind.RECAP)
    found = [each.pk for each in named(pages) if fold(each.name) == fold(name)][:MOST_SHOWN]
    return list(pages.filter(pk__in=found).select_related("subject").order_by("created_at"))
