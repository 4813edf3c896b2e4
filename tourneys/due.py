"""What a tourney needs of a seat just now."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Seat
from campaigns.models.queries import built_once, ids
from tourneys.kinds import Due, kind_of
from tourneys.models import Entrant, Stage, Tourney
from tourneys.rewards import ransoms


def due(tourney: Tourney, seat: Seat) -> str:
    """Such as "Choose a stance". Empty if nothing waits for this seat."""
    return found.what if (found := _first_due(tourney, seat)) else ""


def under_way(seat: Seat) -> list[Tourney]:
    return list(_under_way(seat.campaign_id))


def banner(seat: Seat) -> dict[str, Any]:
    """It leads to the bout or event that waits for this seat, or else to the newest tourney."""
    if not (tourneys := under_way(seat)):
        return {}
    for tourney in reversed(tourneys):
        if found := _first_due(tourney, seat):
            break
    else:
        tourney = tourneys[-1]
    return {
        "open_tourney": tourney,
        "tourney_due": found.what if found else "",
        "tourney_url": (found.where if found else tourney).get_absolute_url(),
    }


def banner_values(seat: Seat) -> list[object]:
    return list(banner(seat).values())


def _first_due(tourney: Tourney, seat: Seat) -> Due | None:
    # Every page asks this, and an onlooker's should cost little.
    if not (seat.is_narrator or _entered(tourney.pk, seat.pk)):
        return None
    for contest in tourney.contests.filter(stage=Stage.UNDER_WAY):
        if found := kind_of(contest).due(contest, seat):
            return found
    ransom = None if seat.is_narrator else ransoms.waiting_for(seat, tourney)
    return Due("Settle a ransom", ransom.contest) if ransom else None


@built_once
def _under_way(campaign: UUID) -> QuerySet[Tourney]:
    return Tourney.objects.filter(campaign=campaign, stage=Stage.UNDER_WAY)


@built_once
def _entered(tourney: UUID, player: UUID) -> QuerySet[Entrant, UUID]:
    return ids(Entrant.objects.filter(tourney=tourney, subject__player=player))
