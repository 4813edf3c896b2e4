"""The pages that a prepared scene reveals as it starts."""

from collections.abc import Collection
from uuid import UUID

from campaigns.models import Seat
from campaigns.text import by_name, fold
from journal.models import Page, PreparedScene
from journal.models.pages import PageQuerySet
from journal.text.linking.links import every_player

MOST_OFFERED = 8


def narrators_pages(seat: Seat) -> PageQuerySet:
    """A player's private page is theirs to share, and a recap goes with its session."""
    return Page.objects.seen_by(seat).filter(author=None).exclude(kind=Page.Kind.RECAP)


def chosen_for(prepared: PreparedScene, seat: Seat) -> list[Page]:
    pages = narrators_pages(seat).filter(pk__in=prepared.reveals.values("page"))
    return by_name(pages.select_related("subject"))


def choices(seat: Seat, ticked: Collection[UUID], query: str = "") -> dict[str, object]:
    """For `pages.html`: those that are ticked, then a few hidden ones that match."""
    pages = narrators_pages(seat)
    public = Page.objects.seen_by(every_player(seat.campaign_id))
    hidden = pages.listed_for(seat).exclude(pk__in=public).exclude(pk__in=ticked)
    hidden = hidden.order_by("-created_at")
    words = fold(query).split()
    matching = [
        (kind != Page.Kind.HANDOUT, name is not None, pk)
        for pk, kind, title, name in hidden.values_list("pk", "kind", "title", "subject__name")
        if all(word in fold(name or title) for word in words)
    ]
    offered = [pk for *_, pk in sorted(matching, key=lambda each: each[:2])[:MOST_OFFERED]]
    found = pages.select_related("subject").in_bulk([*ticked, *offered])
    return {
        "ticked_pages": by_name(found[each] for each in {*ticked} if each in found),
        "offered_pages": [found[each] for each in offered],
        "more_pages": len(matching) - len(offered),
        "page_query": query,
    }
