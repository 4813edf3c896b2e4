"""Who lives in which house, for the family tree."""

from campaigns.models import Seat, known_to
from campaigns.models.subjects import HAS_PLAYED, seen_by
from characters.models import Character
from families.tree.households import Resident
from houses.models import Position, Post


def residents(seat: Seat) -> list[Resident]:
    """Players know the posts in an open house, and the known house of a known character."""
    positions = Position.objects.filter(seen_by(seat, "house__")).select_related("house")
    members = Character.objects.filter(known_to(seat), known_to(seat, "house__"))
    members = members.filter(beast="", state__in=HAS_PLAYED).select_related("house")
    return [
        *(Resident(each.person_id, each.house, each.post == Post.LORD) for each in positions),
        *(Resident(each.pk, each.house, each.is_head) for each in members if each.house),
    ]
