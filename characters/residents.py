"""Who lives in which house, for the family tree."""

from uuid import UUID

from campaigns.models import Seat, known_to
from campaigns.models.subjects import HAS_PLAYED, seen_by
from characters.household import Household
from characters.models import Character
from families.kin import Kin
from families.tree.households import Resident
from houses.models import House, Position, Post
from rules.store import rulebook


def residents(seat: Seat) -> list[Resident]:
    """Players know the posts in an open house, and the known house of a known character."""
    positions = Position.objects.filter(seen_by(seat, "house__")).select_related("house")
    members = Character.objects.filter(known_to(seat), known_to(seat, "house__"))
    members = members.filter(beast="", state__in=HAS_PLAYED)
    members = members.only("house", "is_head").prefetch_related("house")
    return [
        *(Resident(each.person_id, each.house, each.post == Post.LORD) for each in positions),
        *(Resident(each.pk, each.house, each.is_head) for each in members if each.house),
    ]


def next_in_line(seat: Seat, pk: UUID, kin: Kin) -> UUID | None:
    house = House.objects.filter(seen_by(seat), pk=pk).first()
    line = Household(house, seat, rulebook(seat.campaign), kin=kin).line.order if house else ()
    if not line:
        return None
    return line[0].relative.id if line[0].relative else line[0].key
