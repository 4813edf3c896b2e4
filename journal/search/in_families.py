from django.urls import reverse

from campaigns.models import Seat
from journal.search.query import Query, Rank
from journal.search.results import Group, Hit, Window

NAME = "Family tree"


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    """The tree's own page. Its people are found by their journal pages."""
    url, rank = reverse("family-tree", args=[seat.campaign_id]), query.rank(NAME)
    hit = Hit(url, query.marked(NAME), "Page", query.marked(""), rank)
    hits = [hit] if rank <= Rank.STARTS_OF_WORDS else []
    return [Group("families", "Families", window.of(hits), has_more=False)]
