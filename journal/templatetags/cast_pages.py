"""What the Cast page says of journal pages."""

from collections import defaultdict
from uuid import UUID

from django import template

from campaigns.models import Seat, Visibility
from campaigns.text import by_name
from journal.models import PageReader

register = template.Library()


@register.simple_tag
def readers_of_hidden(seat: Seat) -> dict[UUID | None, list[Seat]]:
    """By Hidden NPC or house: the players who can read its page all the same."""
    if not seat.is_narrator:
        return {}
    players = Seat.objects.players().filter(campaign=seat.campaign_id)
    readers = PageReader.objects.filter(
        seat__in=players, page__subject__visibility=Visibility.HIDDEN
    )
    found = defaultdict(list)
    for each in readers.select_related("page", "seat__account"):
        found[each.page.subject_id].append(each.seat)
    return {subject: by_name(seats) for subject, seats in found.items()}
