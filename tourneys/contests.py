"""What every kind of event needs. The caller is within an action."""

from typing import Any

from django.db.models import Model

from campaigns import ledger
from campaigns.actions import lock
from campaigns.models import Audience, Event, ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from tourneys.events import InTourney
from tourneys.models import Contest, Contestant, Stage, Tourney

WHERE_IT_STANDS: dict[str, str] = {
    Stage.WAITING: "has not started",
    Stage.UNDER_WAY: "has already started",
    Stage.ENDED: "is over",
}


def locked_tourney(tourney: Tourney, by: Seat) -> Tourney:
    """Takes the lock, and reads it again. Refuses one that has ended."""
    lock(by)
    if not (found := Tourney.objects.filter(pk=tourney.pk).first()) or found.has_ended:
        raise Refusal(f"{tourney} is over.")
    ledger.relies_on(found, "stage", by=by)
    return found


def locked(contest: Contest, by: Seat, stage: Stage = Stage.UNDER_WAY) -> Contest:
    """Takes the lock, and reads it again. Refuses one that is at any other stage."""
    tourney = locked_tourney(contest.tourney, by)
    if not (found := tourney.contests.filter(pk=contest.pk).first()):
        raise Refusal(f"{contest} is no longer one of the events.")
    if found.stage != stage:
        raise Refusal(f"{found} {WHERE_IT_STANDS[found.stage]}.")
    ledger.relies_on(found, "stage", by=by)
    return found


def begin(contest: Contest, by: Seat) -> tuple[Contest, list[Contestant]]:
    """Closes the entries, and gives those who take part. The caller logs the start."""
    contest = locked(contest, by, Stage.WAITING)
    if why := why_not_begin(contest, everyone := contest.everyone()):
        raise Refusal(why)
    update(contest, by, stage=Stage.UNDER_WAY)
    return contest, everyone


def why_not_begin(contest: Contest, everyone: list[Contestant]) -> str:
    if contest.tourney.is_waiting:
        return "Announce the tourney first."
    if gone := next((each for each in everyone if not each.entrant.subject.in_play), None):
        return f"{gone} is not in play. Withdraw them first."
    return "It needs at least two entrants." if len(everyone) < 2 else ""


def put_out(contestant: Contestant, by: Seat) -> None:
    update(contestant, by, is_out=True)


def tell(tourney: Tourney, text: str, by: Seat, part: ScenePart = ScenePart.ORDINARY) -> Event:
    """With no subject, so that all see it even where it names someone hidden."""
    audience = Audience.SECRET if tourney.is_waiting else Audience.PUBLIC
    with tourney.in_the_log():
        return record(by, InTourney(), text, audience=audience, scene_part=part)


def update(row: Model, by: Seat, **columns: Any) -> None:
    """Only these columns, since the same row is often held twice in one action."""
    for column, value in columns.items():
        setattr(row, column, value)
    ledger.save(row, *columns, by=by)
