"""What a tourney needs of a seat just now."""

from campaigns.models import Seat
from tourneys.kinds import kind_of
from tourneys.models import Ransom, Stage, Tourney
from tourneys.rewards import ransoms


def due(tourney: Tourney, seat: Seat) -> str:
    """Such as "Choose a stance". Empty if nothing waits for this seat."""
    for contest in tourney.contests.filter(stage=Stage.UNDER_WAY):
        if what := kind_of(contest).due(contest, seat):
            return what
    if seat.is_narrator:
        return ""
    owed = ransoms.at(tourney).filter(outcome=Ransom.Outcome.OWED)
    people = owed.select_related("victor__subject", "loser__subject")
    return "Settle a ransom" if any(ransoms.waits_for(each, seat) for each in people) else ""
