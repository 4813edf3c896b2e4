"""An event's champion."""

from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from tourneys import contests
from tourneys.models import Contest, Entrant, Stage


@one_action()
def crown(contest: Contest, champion: Entrant, *, by: Seat) -> None:
    """Ends an event that is under way."""
    contest = contests.locked(contest, by)
    contests.update(contest, by, stage=Stage.ENDED, champion=champion)
    contests.tell(contest.tourney, f"{contest}: {champion} is the champion.", by, ScenePart.RESULT)
