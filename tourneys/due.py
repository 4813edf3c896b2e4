"""What a tourney needs of a seat just now."""

from campaigns.models import Seat
from tourneys.kinds import kind_of
from tourneys.models import Stage, Tourney


def due(tourney: Tourney, seat: Seat) -> str:
    """Such as "Choose a stance". Empty if nothing waits for this seat."""
    for contest in tourney.contests.filter(stage=Stage.UNDER_WAY):
        if what := kind_of(contest).due(contest, seat):
            return what
    return ""
