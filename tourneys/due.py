"""What a tourney needs of a seat just now."""

from typing import Any

from campaigns.models import Seat
from tourneys.kinds import kind_of
from tourneys.models import Contest, Stage, Tourney
from tourneys.rewards import ransoms


def due(tourney: Tourney, seat: Seat) -> str:
    """Such as "Choose a stance". Empty if nothing waits for this seat."""
    return _first_due(tourney, seat)[0]


def under_way(seat: Seat) -> list[Tourney]:
    return list(Tourney.objects.filter(campaign=seat.campaign_id, stage=Stage.UNDER_WAY))


def banner(seat: Seat) -> dict[str, Any]:
    """It leads to the event that waits for this seat, or else to the newest tourney."""
    if not (tourneys := under_way(seat)):
        return {}
    for tourney in reversed(tourneys):
        what, contest = _first_due(tourney, seat)
        if contest:
            break
    else:
        tourney = tourneys[-1]
    return {
        "open_tourneys": tourneys,
        "open_tourney": tourney,
        "tourney_due": what,
        "tourney_url": (contest or tourney).get_absolute_url(),
    }


def _first_due(tourney: Tourney, seat: Seat) -> tuple[str, Contest | None]:
    # Every page asks this, and an onlooker's should cost little.
    if not (seat.is_narrator or tourney.entrants.filter(subject__player=seat).exists()):
        return "", None
    for contest in tourney.contests.filter(stage=Stage.UNDER_WAY):
        if what := kind_of(contest).due(contest, seat):
            return what, contest
    ransom = None if seat.is_narrator else ransoms.waiting_for(seat, tourney)
    return ("Settle a ransom", ransom.contest) if ransom else ("", None)
