"""The houses that a form offers."""

from campaigns.models import Seat, State, seen_by
from campaigns.text import by_name
from houses.models import House


def houses_to_choose(seat: Seat) -> list[House]:
    """Those in play whose numbers the seat may see."""
    return by_name(House.objects.filter(seen_by(seat), state=State.APPROVED))
